/* Minefields for testing a program that numbers them.  The seed's remainder
   chooses the case.  */

#include <config.h>

#include "fields/assorted.h"

#include "minmax.h"

enum assortment
{
  LARGEST,
  LARGEST_FULL,
  SMALL_EMPTY, /* Next, so that mines left over from that one show.  */
  SAFE_CELL,
  MINED_CELL,
  ONE_ROW,
  ONE_COLUMN,
  EIGHT,
  CORNERS, /* Alone, so that a count that wraps around an edge shows.  */
  /* The rest are random.  This divides the number of seeds.  */
  ASSORTMENTS = 16
};

/* A side from LEAST, if LIMIT allows that, to LIMIT.  */
static int32_t
random_side (struct rng *rng, int32_t least, int32_t limit)
{
  least = MIN (least, limit);
  return least + rng_below (rng, limit - least + 1);
}

static struct grid
choose_size (enum assortment kind, struct grid const *limit, struct rng *rng)
{
  if (kind == LARGEST || kind == LARGEST_FULL)
    return *limit;
  if (kind == SAFE_CELL || kind == MINED_CELL)
    return grid_make (1, 1);
  int32_t const least = kind <= CORNERS && kind != SMALL_EMPTY ? 4 : 1;
  int32_t const share = kind == SMALL_EMPTY ? 10 : 1;
  int32_t const rows = random_side (rng, least, MAX (1, limit->rows / share));
  int32_t const columns
      = random_side (rng, least, MAX (1, limit->columns / share));
  return grid_make (kind == ONE_ROW ? 1 : rows,
                    kind == ONE_COLUMN ? 1 : columns);
}

static int32_t
choose_mines (enum assortment kind, int32_t area, struct rng *rng)
{
  if (kind == LARGEST_FULL || kind == MINED_CELL)
    return area;
  if (kind == SMALL_EMPTY || kind == SAFE_CELL || kind == CORNERS)
    return 0;
  return kind < CORNERS ? (area + 2) / 3 : rng_below (rng, area + 1);
}

/* Make the cell at ROW and COLUMN, if there is one, a mine or not.  */
static void
set (struct layout *layout, int32_t row, int32_t column, bool mine)
{
  cell_id const cell = grid_cell (&layout->grid, row, column);
  if (grid_contains (&layout->grid, row, column)
      && layout_has_mine (layout, cell) != mine)
    layout_toggle (layout, cell);
}

struct layout
assorted_field (struct grid const *limit, uint64_t seed)
{
  enum assortment const kind = seed % ASSORTMENTS;
  struct rng rng = rng_make (seed);
  struct grid const grid = choose_size (kind, limit, &rng);
  struct layout layout = layout_make (&grid);
  layout_scatter (&layout, choose_mines (kind, grid_area (&grid), &rng),
                  START_ANY, NO_CELL, &rng);

  if (kind == EIGHT)
    for (int32_t row = 1; row <= 3; row++)
      for (int32_t column = 1; column <= 3; column++)
        set (&layout, row, column, row != 2 || column != 2);
  if (kind == CORNERS)
    for (int corner = 0; corner < 4; corner++)
      set (&layout, corner / 2 ? grid.rows : 1, corner % 2 ? grid.columns : 1,
           true);
  return layout;
}
