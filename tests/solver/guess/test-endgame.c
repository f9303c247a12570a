/* The endgame search against exhaustive play on tiny boards.  */

#include <config.h>

#include "../../check.h"
#include "perfect.h"
#include "solver/guess/endgame.h"
#include "solver/solver.h"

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
