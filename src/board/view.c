/* What the player sees.  */

#include <config.h>

#include "board/view.h"

#include <stdlib.h>
#include <string.h>

#include "xalloc.h"

struct view
view_make (struct grid const *grid, int32_t mines)
{
  struct view view = { *grid, mines, xmalloc (grid_extent (grid)) };
  memset (view.faces, FACE_BORDER, grid_extent (grid));
  view_cover (&view);
  return view;
}

struct view
view_clone (struct view const *view)
{
  return (struct view){ view->grid, view->mines,
                        xmemdup (view->faces, grid_extent (&view->grid)) };
}

struct view
view_as_part (struct view const *view, struct cutout cut)
{
  struct grid const *inner = &view->grid;
  struct grid grid = grid_make (inner->rows + cut.top + cut.bottom,
                                inner->columns + cut.left + cut.right);
  grid.shown = (struct rectangle){ 1 + cut.top, inner->rows + cut.top,
                                   1 + cut.left, inner->columns + cut.left };
  grid.row_shift = cut.rows_above - cut.top;
  grid.column_shift = cut.columns_before - cut.left;
  struct view part = view_make (&grid, NO_TOTAL);
  for (int32_t row = 1; row <= inner->rows; row++)
    memcpy (&part.faces[grid_cell (&grid, row + cut.top, grid.shown.left)],
            &view->faces[grid_cell (inner, row, 1)], inner->columns);
  return part;
}

void
view_free (struct view *view)
{
  free (view->faces);
  view->faces = NULL;
}

void
view_cover (struct view *view)
{
  for (int32_t row = 1; row <= view->grid.rows; row++)
    memset (&view->faces[grid_cell (&view->grid, row, 1)], FACE_HIDDEN,
            view->grid.columns);
}

int
view_count_around (struct view const *view, cell_id cell, enum face face)
{
  int count = 0;
  for (int i = 0; i < NEIGHBORS; i++)
    count += view->faces[cell + view->grid.step[i]] == face;
  return count;
}

bool
view_touches_number (struct view const *view, cell_id cell)
{
  for (int i = 0; i < NEIGHBORS; i++)
    if (face_is_open (view->faces[cell + view->grid.step[i]]))
      return true;
  return false;
}

int
view_count_marks (struct view const *view, cell_id cell)
{
  return view_count_around (view, cell, FACE_FLAG)
         + view_count_around (view, cell, FACE_MINE);
}

bool
view_is_unfinished (struct view const *view, cell_id cell)
{
  return face_is_open (view->faces[cell])
         && view_count_around (view, cell, FACE_HIDDEN) > 0;
}

bool
view_has_open_cell (struct view const *view)
{
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_open (view->faces[cell]))
      return true;
  return false;
}
