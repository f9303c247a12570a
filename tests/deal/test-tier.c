/* A board's tier is the one that brute force finds.  */

#include <config.h>

#include "deal/tier.h"
#include "naive-tier.h"

/* Compare COUNT random boards, and count them by tier in TALLY.  */
static void
compare (int32_t rows, int32_t columns, int32_t mines, int count, int *tally)
{
  struct grid const grid = grid_make (rows, columns);
  struct layout layout = layout_make (&grid);
  struct tier_check check = { 0 };
  struct rng rng = rng_make (mines);
  for (int i = 0; i < count; i++)
    {
      int32_t const row = 1 + rng_below (&rng, rows);
      cell_id const first
          = grid_cell (&grid, row, 1 + rng_below (&rng, columns));
      layout_scatter (&layout, mines, START_OPENING, first, &rng);
      enum start const expected = naive_tier (&layout, first);
      for (enum start tier = START_EASY; tier <= START_EVIL; tier++)
        CHECK (tier_check_has (&check, &layout, first, tier)
               == (tier == expected));
      tally[expected]++;
    }
  player_free (&check.player);
  layout_free (&layout);
}

/* An argument multiplies the number of boards.  */
int
main (int argc, char **argv)
{
  int const scale = argc > 1 ? (int) strtol (argv[1], NULL, 10) : 1;
  int tally[STARTS] = { 0 };
  compare (2, 7, 3, 200 * scale, tally);
  compare (4, 4, 3, 1500 * scale, tally);
  compare (5, 6, 7, 2500 * scale, tally);
  compare (9, 9, 10, 300 * scale, tally);
  compare (9, 9, 18, 300 * scale, tally);
  compare (16, 16, 40, 40 * scale, tally);
  CHECK (tally[START_OPENING] > 0);
  for (enum start tier = START_EASY; tier <= START_EVIL; tier++)
    CHECK (tally[tier] >= 10);
  return 0;
}
