/* Trying every layout of a tiny board.  */

#include <config.h>

#include "deal/no-guess.h"

#include "deal/tier.h"
#include "minmax.h"

enum
{
  /* A step is about the work of opening one cell.  */
  CENSUS_STEPS = 6000000,
  /* What a layout may cost, beyond a step for each cell.  */
  LAYOUT_STEPS = 64
};

/* The work of a census from FIRST, or just some number above the budget.  */
static int64_t
cost (struct grid const *grid, int32_t mines, cell_id first)
{
  int32_t const room = layout_room (grid, START_OPENING, first);
  int64_t steps = grid_area (grid) + LAYOUT_STEPS;
  for (int32_t i = 0; i < MIN (mines, room - mines) && steps <= CENSUS_STEPS;
       i++)
    steps = steps * (room - i) / (i + 1);
  return steps;
}

bool
census_is_affordable (struct layout const *layout, cell_id first)
{
  return cost (&layout->grid, layout->mines, first) <= CENSUS_STEPS;
}

/* Put MINES mines on the first of CELLS, and none on the rest of the COUNT. */
static void
pack (struct layout *layout, cell_id const *cells, idx_t count, idx_t mines)
{
  for (idx_t i = 0; i < count; i++)
    if (layout_has_mine (layout, cells[i]) != (i < mines))
      layout_toggle (layout, cells[i]);
}

/* Go on to the next way to place the mines on the COUNT CELLS: the first mine
   that can moves on by one, and those before it go back to the start.  Return
   false after the last.  */
static bool
advance (struct layout *layout, cell_id const *cells, idx_t count)
{
  idx_t passed = 0;
  for (idx_t i = 0; i + 1 < count; i++)
    if (layout_has_mine (layout, cells[i]))
      {
        if (!layout_has_mine (layout, cells[i + 1]))
          {
            layout_toggle (layout, cells[i + 1]);
            pack (layout, cells, i + 1, passed);
            return true;
          }
        passed++;
      }
  return false;
}

bool
census_choose (struct layout *layout, cell_id first, enum start tier,
               struct rng *rng)
{
  struct grid const *grid = &layout->grid;
  VECTOR (cell_id) cells = { 0 };
  for (cell_id cell = 0; cell < grid_extent (grid); cell++)
    if (grid_contains (grid, ROW_COLUMN (grid, cell)) && cell != first
        && !grid_adjacent (grid, cell, first))
      VECTOR_PUSH (cells, cell);

  struct tier_check check = { 0 };
  struct layout trial = layout_make (grid);
  int32_t found = 0;
  pack (&trial, cells.items, cells.length, layout->mines);
  do
    if (tier_check_has (&check, &trial, first, tier)
        && rng_below (rng, ++found) == 0)
      layout_copy (layout, &trial);
  while (advance (&trial, cells.items, cells.length));
  layout_free (&trial);
  player_free (&check.player);
  free (cells.items);
  return found > 0;
}

bool
census_rules_out (struct grid const *grid, int32_t mines, enum start tier)
{
  /* The other first cells are mirror images, and a corner costs the most.  */
  int32_t const rows = (grid->rows + 1) / 2;
  int32_t const columns = (grid->columns + 1) / 2;
  cell_id const corner = grid_cell (grid, 1, 1);
  if (cost (grid, mines, corner) > CENSUS_STEPS / rows / columns)
    return false;

  struct layout layout = layout_make (grid);
  struct rng rng = rng_make (0);
  layout_scatter (&layout, mines, START_OPENING, corner, &rng);
  bool found = false;
  for (int32_t i = 0; i < rows * columns && !found; i++)
    {
      cell_id const first = grid_cell (grid, 1 + i / columns, 1 + i % columns);
      found = mines <= layout_room (grid, START_OPENING, first)
              && census_choose (&layout, first, tier, &rng);
    }
  layout_free (&layout);
  return !found;
}
