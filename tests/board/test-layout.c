/* Placement is uniform over whole layouts, even from consecutive seeds.  */

#include <config.h>

#include <math.h>
#include <string.h>

#include "../check.h"
#include "board/layout.h"

enum
{
  ROWS = 3,
  COLUMNS = 4,
  CELLS = ROWS * COLUMNS,
  DRAWS_EACH = 200
};

static unsigned
draw (struct layout *layout, int32_t mines, enum start start, cell_id first,
      uint64_t seed)
{
  struct rng rng = rng_make (seed);
  layout_scatter (layout, mines, start, first, &rng);
  unsigned bits = 0;
  int count = 0;
  for (int i = 0; i < CELLS; i++)
    if (layout_has_mine (layout, grid_cell (&layout->grid, 1 + i / COLUMNS,
                                            1 + i % COLUMNS)))
      {
        bits |= 1U << i;
        count++;
      }
  CHECK (count == mines && layout->mines == mines);
  return bits;
}

/* Pearson's test: COUNTS must have KINDS outcomes, evenly spread to within
   four standard deviations.  */
static void
check_even (int const *counts, int length, int kinds)
{
  double chi_square = 0;
  int seen = 0;
  for (int i = 0; i < length; i++)
    if (counts[i] > 0)
      {
        seen++;
        chi_square += pow (counts[i] - DRAWS_EACH, 2) / DRAWS_EACH;
      }
  CHECK (seen == kinds);
  CHECK (fabs (chi_square - (kinds - 1)) <= 4 * sqrt (2.0 * (kinds - 1)));
}

/* There are KINDS layouts, none with a mine on the cells in CLEAR.  */
static void
check_uniform (struct layout *layout, int32_t mines, enum start start,
               cell_id first, unsigned clear, int kinds)
{
  static int counts[1 << CELLS];
  memset (counts, 0, sizeof counts);
  for (int seed = 0; seed < kinds * DRAWS_EACH; seed++)
    {
      unsigned const bits = draw (layout, mines, start, first, seed);
      CHECK (!(bits & clear));
      counts[bits]++;
    }
  check_even (counts, 1 << CELLS, kinds);
}

static void
check_neighboring_seeds (struct layout *layout)
{
  int pairs[CELLS * CELLS] = { 0 };
  for (uint64_t i = 0; i < (uint64_t) CELLS * CELLS * DRAWS_EACH; i++)
    pairs[ilogb (draw (layout, 1, START_ANY, NO_CELL, 2 * i)) * CELLS
          + ilogb (draw (layout, 1, START_ANY, NO_CELL, 2 * i + 1))]++;
  check_even (pairs, CELLS * CELLS, CELLS * CELLS);
}

/* Without the redraw, a bound of 3/8 of 2^32 gives the results that are
   2 modulo 3 only a quarter of the time.  */
static void
check_large_bound (void)
{
  struct rng rng = rng_make (0);
  int counts[30] = { 0 };
  for (int i = 0; i < 30 * DRAWS_EACH; i++)
    counts[rng_below (&rng, 3 << 29) % 30]++;
  check_even (counts, 30, 30);
}

int
main (void)
{
  struct grid const grid = grid_make (ROWS, COLUMNS);
  struct layout layout = layout_make (&grid);
  check_uniform (&layout, 0, START_ANY, NO_CELL, 0, 1);
  check_uniform (&layout, 3, START_ANY, NO_CELL, 0, 220);
  check_uniform (&layout, 6, START_ANY, NO_CELL, 0, 924);
  check_uniform (&layout, 10, START_ANY, NO_CELL, 0, 66);
  check_uniform (&layout, 12, START_ANY, NO_CELL, 0, 1);
  check_uniform (&layout, 4, START_SAFE, grid_cell (&grid, 2, 2), 0x020, 330);
  check_uniform (&layout, 4, START_OPENING, grid_cell (&grid, 1, 1), 0x033,
                 70);
  check_uniform (&layout, 3, START_OPENING, grid_cell (&grid, 3, 3), 0xee0,
                 20);
  check_neighboring_seeds (&layout);
  check_large_bound ();
  layout_free (&layout);
  return 0;
}
