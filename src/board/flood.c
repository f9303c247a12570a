/* The flood.

   It works on horizontal runs of blank cells, not on single cells.  That
   walks memory in order, and keeps the list of pending work short: two runs
   on an empty board of any size.  */

#include <config.h>

#include "board/flood.h"

#include <stdlib.h>

#include "board/vector.h"
#include "minmax.h"

/* Open blank cells whose neighbors are still to be opened.  */
struct run
{
  int32_t row, left, right;
};

struct flood
{
  struct view *view;
  struct layout const *layout;
  struct patch patch;
  VECTOR (struct run) pending;
};

/* Open a cell if it is covered.  Return whether that uncovered a blank.  */
static inline bool
uncover (struct flood *flood, int32_t row, int32_t column)
{
  cell_id const cell = grid_cell (&flood->view->grid, row, column);
  if (!face_is_covered (flood->view->faces[cell]))
    return false;

  struct patch *patch = &flood->patch;
  patch->cells++;
  patch->top = MIN (patch->top, row);
  patch->bottom = MAX (patch->bottom, row);
  patch->left = MIN (patch->left, column);
  patch->right = MAX (patch->right, column);

  int const number = layout_number (flood->layout, cell);
  flood->view->faces[cell] = number;
  return number == 0;
}

/* Open ROW from LEFT to RIGHT, and follow each blank to the ends of its run.
 */
static void
open_stretch (struct flood *flood, int32_t row, int32_t left, int32_t right)
{
  for (int32_t column = left; column <= right; column++)
    if (uncover (flood, row, column))
      {
        struct run run = { row, column, column };
        while (uncover (flood, row, run.left - 1))
          run.left--;
        while (uncover (flood, row, run.right + 1))
          run.right++;
        VECTOR_PUSH (flood->pending, run);
        column = run.right;
      }
}

void
flood_open (struct view *view, struct layout const *layout, cell_id cell,
            struct patch *patch)
{
  struct flood flood = { .view = view, .layout = layout, .patch = *patch };
  int32_t const column = grid_column (&view->grid, cell);

  open_stretch (&flood, grid_row (&view->grid, cell), column, column);
  while (flood.pending.length > 0)
    {
      struct run const run = flood.pending.items[--flood.pending.length];
      open_stretch (&flood, run.row - 1, run.left - 1, run.right + 1);
      open_stretch (&flood, run.row + 1, run.left - 1, run.right + 1);
    }
  free (flood.pending.items);
  *patch = flood.patch;
}
