/* The endgame search against a search with no bounds, on positions that are
   large enough for it to meet the same layouts again with another floor.  */

#include <config.h>

#include <string.h>

#include "../../boards.h"
#include "../../check.h"
#include "minmax.h"
#include "solver/guess/endgame.h"

enum
{
  MAX_CELLS = 11,
  MAX_LAYOUTS = 64,
  SLOTS = 1 << 18
};

static struct brute_force brute;

/* For each cell and number, a bit for each layout in which it shows that.  */
static uint64_t showing[MAX_CELLS][NEIGHBORS + 1];

static struct
{
  uint64_t layouts;
  int wins;
} solved[SLOTS];

/* How many of LAYOUTS best play wins.  */
static int
best_wins (uint64_t layouts)
{
  if (!(layouts & (layouts - 1)))
    return layouts != 0;
  uint64_t const slot = rng_mix (layouts) % SLOTS;
  if (solved[slot].layouts == layouts)
    return solved[slot].wins;

  int best = 0;
  for (int cell = 0; cell < brute.size; cell++)
    {
      int wins = 0;
      for (int number = 0; number <= NEIGHBORS; number++)
        if (layouts & ~showing[cell][number])
          wins += best_wins (layouts & showing[cell][number]);
      best = MAX (best, wins);
    }
  solved[slot].layouts = layouts;
  solved[slot].wins = best;
  return best;
}

static void
check_position (struct endgame *endgame, struct view const *view)
{
  struct region region = { .size = brute.size, .mines = view->mines };
  memcpy (region.cells, brute.cells, brute.size * sizeof *brute.cells);
  memset (showing, 0, sizeof showing);
  memset (solved, 0, sizeof solved);
  for (int i = 0; i < brute.count; i++)
    {
      VECTOR_PUSH (region.layouts, brute.layouts[i]);
      for (int cell = 0; cell < brute.size; cell++)
        if (!(brute.layouts[i] >> cell & 1))
          showing[cell]
                 [brute_number (&brute, brute.layouts[i], brute.cells[cell])]
              |= UINT64_C (1) << i;
    }
  CHECK (
      endgame_search (endgame, &region, &view->grid, &(int64_t){ INT32_MAX })
          .wins
      == best_wins (UINT64_MAX >> (MAX_LAYOUTS - brute.count)));
  free (region.layouts.items);
}

int
main (void)
{
  struct endgame *endgame = endgame_new ();
  struct rng rng = rng_make (1);
  for (int checked = 0; checked < 300;)
    {
      struct game game = random_game (&rng, 4, 5, 60);
      open_at_random (&game, &rng, rng_below (&rng, 8));
      if (brute_list (&brute, &game.view, MAX_CELLS)
          && MAX_LAYOUTS / 2 < brute.count && brute.count <= MAX_LAYOUTS)
        {
          check_position (endgame, &game.view);
          checked++;
        }
      game_free (&game);
    }
  endgame_free (endgame);
  return 0;
}
