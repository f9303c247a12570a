/* The endgame search against exhaustive play on tiny boards.  */

#include <config.h>

#include "../../boards.h"
#include "../../check.h"
#include "minmax.h"
#include "solver/guess/endgame.h"
#include "solver/solver.h"

enum
{
  MAX_LAYOUTS = 40
};

static struct brute_force brute;

static int best_wins (uint64_t layouts, unsigned opened);

/* LAYOUTS has a bit for each of brute's that is still possible.  */
static int
wins_after (uint64_t layouts, unsigned opened, int cell)
{
  uint64_t parts[NEIGHBORS + 1] = { 0 };
  for (int i = 0; i < brute.count; i++)
    if (layouts >> i & 1 && !(brute.layouts[i] >> cell & 1))
      parts[brute_number (&brute, brute.layouts[i], brute.cells[cell])]
          |= UINT64_C (1) << i;
  int wins = 0;
  for (int number = 0; number <= NEIGHBORS; number++)
    wins += best_wins (parts[number], opened | 1U << cell);
  return wins;
}

/* Try every cell at every turn, with no pruning and no memory.  */
static int
best_wins (uint64_t layouts, unsigned opened)
{
  if (!(layouts & (layouts - 1)))
    return layouts != 0;
  int best = 0;
  for (int cell = 0; cell < brute.size; cell++)
    if (!(opened >> cell & 1))
      {
        int const wins = wins_after (layouts, opened, cell);
        best = MAX (best, wins);
      }
  return best;
}

static void
check_position (struct solver *solver, struct endgame *endgame,
                struct view const *view)
{
  uint64_t const all = (UINT64_C (1) << brute.count) - 1;
  int const expected = best_wins (all, 0);
  cell_id const guess = solver_guess (solver, EFFORT_BEST);
  for (int i = 0; i < brute.size; i++)
    if (brute.cells[i] == guess)
      CHECK (wins_after (all, 0, i) == expected);

  struct region region = { .size = brute.size, .mines = view->mines };
  for (int i = 0; i < brute.size; i++)
    region.cells[i] = brute.cells[i];
  for (int i = 0; i < brute.count; i++)
    VECTOR_PUSH (region.layouts, brute.layouts[i]);
  CHECK (
      endgame_search (endgame, &region, &view->grid, &(int64_t){ INT32_MAX })
          .wins
      == expected);
  for (int i = 0; i < brute.size; i++)
    CHECK (endgame_wins (endgame, &region, &brute.cells[i], 1,
                         &(int64_t){ INT32_MAX })
           == wins_after (all, 0, i));
  free (region.layouts.items);
}

int
main (void)
{
  struct solver *solver = solver_new ();
  struct endgame *endgame = endgame_new ();
  struct rng rng = rng_make (1);
  for (int checked = 0; checked < 400;)
    {
      struct game game = random_game (&rng, 4, 4, 60);
      open_at_random (&game, &rng, rng_below (&rng, 10));
      if (brute_list (&brute, &game.view, 9) && 2 < brute.count
          && brute.count <= MAX_LAYOUTS
          && solver_solve (solver, &game.view) == SOLUTION_EXACT
          && !solver_has_safe_cell (solver))
        {
          check_position (solver, endgame, &game.view);
          checked++;
        }
      game_free (&game);
    }
  endgame_free (endgame);
  solver_free (solver);
  return 0;
}
