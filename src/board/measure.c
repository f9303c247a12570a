/* The measures by which players compare boards.  */

#include <config.h>

#include "board/measure.h"

#include <stdlib.h>

#include "board/vector.h"

enum kind
{
  KIND_OTHER, /* Or counted already.  */
  KIND_BLANK,
  KIND_LONE
};

struct group_size
{
  int32_t cells, open;
};

/* Return a new array with the kind of each cell.  */
static uint8_t *
classify (struct game const *game)
{
  struct grid const *grid = &game->view.grid;
  uint8_t *kinds = xzalloc (grid_extent (grid));
  for (cell_id cell = 0; cell < grid_extent (grid); cell++)
    if (game->view.faces[cell] != FACE_BORDER
        && !layout_has_mine (&game->layout, cell))
      kinds[cell]
          = layout_number (&game->layout, cell) == 0 ? KIND_BLANK : KIND_LONE;
  for (cell_id cell = 0; cell < grid_extent (grid); cell++)
    for (int i = 0; kinds[cell] == KIND_LONE && i < NEIGHBORS; i++)
      if (kinds[cell + grid->step[i]] == KIND_BLANK)
        kinds[cell] = KIND_OTHER;
  return kinds;
}

/* Erase from KINDS the group of touching cells of one kind that holds START.
 */
static struct group_size
take_group (uint8_t *kinds, struct view const *view, cell_id start)
{
  enum kind const kind = kinds[start];
  struct group_size size = { 0 };
  VECTOR (cell_id) pending = { 0 };
  kinds[start] = KIND_OTHER;
  VECTOR_PUSH (pending, start);
  while (pending.length > 0)
    {
      cell_id const cell = pending.items[--pending.length];
      size.cells++;
      size.open += face_is_open (view->faces[cell]);
      for (int i = 0; i < NEIGHBORS; i++)
        if (kinds[cell + view->grid.step[i]] == kind)
          {
            kinds[cell + view->grid.step[i]] = KIND_OTHER;
            VECTOR_PUSH (pending, cell + view->grid.step[i]);
          }
    }
  free (pending.items);
  return size;
}

struct measures
measure_game (struct game const *game)
{
  struct measures measures = { 0 };
  uint8_t *kinds = classify (game);
  for (cell_id cell = 0; cell < grid_extent (&game->view.grid); cell++)
    if (kinds[cell] != KIND_OTHER)
      {
        bool const opening = kinds[cell] == KIND_BLANK;
        struct group_size const size = take_group (kinds, &game->view, cell);
        measures.openings += opening;
        measures.islands += !opening;
        measures.three_bv += opening ? 1 : size.cells;
        measures.cleared += opening ? size.open == size.cells : size.open;
      }
  free (kinds);
  return measures;
}
