/* The flood.

   It works on horizontal runs of blank cells, not on single cells.  That
   walks memory in order, and keeps the list of pending work short: two runs
   on an empty board of any size.  */

#include <config.h>

#include "board/flood.h"

#include <stdlib.h>

#include "board/vector.h"

/* Open blank cells whose neighbors are still to be opened.  */
struct run
{
  int32_t row, left, right;
};

struct flood
{
  struct view *view;
  struct layout const *layout;
  struct flood_manner manner;
  struct uncovered uncovered;
  VECTOR (struct run) pending;
};

void
uncovered_add (struct uncovered *uncovered, struct uncovered more)
{
  uncovered->cells += more.cells;
  uncovered->flags += more.flags;
  uncovered->bounds = rectangle_join (uncovered->bounds, more.bounds);
}

/* Open CELL if it is covered, and return its number; else return -1.  */
static inline int
uncover (struct flood *flood, cell_id cell)
{
  uint8_t *face = &flood->view->faces[cell];
  if (*face != FACE_HIDDEN)
    {
      if (*face != FACE_FLAG || flood->manner.stops_at_flags)
        return -1;
      flood->uncovered.flags++;
    }
  int const number = layout_number (flood->layout, cell);
  *face = number;
  if (flood->manner.opened)
    flood->manner.opened (flood->manner.context, cell);
  return number;
}

/* Open the cells beyond *COLUMN of the row at START, in the direction STEP,
   for as long as they are blank.  Leave *COLUMN at the last blank, and return
   the last column opened.  */
static inline int32_t
follow (struct flood *flood, cell_id start, int32_t *column, int32_t step)
{
  int32_t next = *column + step;
  int number;
  while ((number = uncover (flood, start + next)) == 0)
    next += step;
  *column = next - step;
  return number > 0 ? next : *column;
}

/* Open ROW from LEFT to RIGHT, and follow each blank to the ends of its run.
 */
static void
open_stretch (struct flood *flood, int32_t row, int32_t left, int32_t right)
{
  cell_id const start = grid_cell (&flood->view->grid, row, 0);
  for (int32_t column = left; column <= right; column++)
    {
      int const number = uncover (flood, start + column);
      if (number < 0)
        continue;
      int32_t first = column;
      int32_t last = column;
      if (number == 0)
        {
          struct run run = { row, column, column };
          first = follow (flood, start, &run.left, -1);
          last = follow (flood, start, &run.right, 1);
          VECTOR_PUSH (flood->pending, run);
          column = last;
        }
      uncovered_add (&flood->uncovered,
                     (struct uncovered){
                         last - first + 1, 0, { row, row, first, last } });
    }
}

void
flood_open (struct view *view, struct layout const *layout, cell_id cell,
            struct flood_manner const *manner, struct uncovered *uncovered)
{
  struct flood flood = {
    .view = view, .layout = layout, .manner = *manner, .uncovered = *uncovered
  };
  int32_t const column = grid_column (&view->grid, cell);

  open_stretch (&flood, grid_row (&view->grid, cell), column, column);
  while (flood.pending.length > 0)
    {
      struct run const run = flood.pending.items[--flood.pending.length];
      open_stretch (&flood, run.row - 1, run.left - 1, run.right + 1);
      open_stretch (&flood, run.row + 1, run.left - 1, run.right + 1);
    }
  free (flood.pending.items);
  *uncovered = flood.uncovered;
}
