/* The board in sentences.  */

#include <config.h>

#include "prompt/narrate.h"

#include "common/message.h"
#include "text/say.h"

void
narrate_board (struct game const *game)
{
  struct view const *view = &game->view;
  say (stdout,
       _ ("Rows: %d.  Columns: %d.  Mines: %d.  Safe cells to open: %d."),
       view->grid.rows, view->grid.columns, view->mines,
       grid_area (&view->grid) - view->mines - game->opened);
}

static void
say_cell (struct view const *view, cell_id cell)
{
  enum face const face = view->faces[cell];
  if (face == FACE_HIDDEN)
    say (stdout, _ ("Row %d, column %d is hidden."),
         ROW_COLUMN (&view->grid, cell));
  else if (face == FACE_FLAG)
    say (stdout, _ ("Row %d, column %d has a flag."),
         ROW_COLUMN (&view->grid, cell));
  else if (face == FACE_BLANK)
    say (stdout, _ ("Row %d, column %d is blank."),
         ROW_COLUMN (&view->grid, cell));
  else
    say (stdout, _ ("Row %d, column %d shows %d."),
         ROW_COLUMN (&view->grid, cell), (int) face);
}

void
narrate_move (struct view const *view, struct move move, struct patch patch)
{
  if (move.kind == MOVE_FLAG && view->faces[move.cell] == FACE_HIDDEN)
    say (stdout, _ ("The flag at row %d, column %d is taken off."),
         ROW_COLUMN (&view->grid, move.cell));
  else if (move.kind != MOVE_CHORD)
    say_cell (view, move.cell);
  else if (patch.cells == 0)
    say (stdout, _ ("Nothing was left to open there."));
  else if (patch.cells == 1)
    say_cell (view, grid_cell (&view->grid, patch.top, patch.left));

  if (patch.cells > 1)
    say (stdout,
         ngettext ("%d cell opened, in rows %d to %d and columns %d to %d.",
                   "%d cells opened, in rows %d to %d and columns %d to %d.",
                   patch.cells),
         patch.cells, patch.top, patch.bottom, patch.left, patch.right);
}

static char const *
face_word (enum face face)
{
  static char const digits[][2]
      = { "0", "1", "2", "3", "4", "5", "6", "7", "8" };
  /* TRANSLATORS: This and the next three name what a neighboring cell shows,
     in a list that a screen reader speaks.  */
  if (face == FACE_BLANK)
    return _ ("blank");
  if (face == FACE_FLAG)
    return _ ("flag");
  if (face == FACE_BORDER)
    return _ ("edge");
  return face_is_open (face) ? digits[face] : _ ("hidden");
}

void
narrate_look (struct view const *view, cell_id cell)
{
  char const *words[NEIGHBORS];
  for (int i = 0; i < NEIGHBORS; i++)
    words[i] = face_word (view->faces[cell + view->grid.step[i]]);

  say_cell (view, cell);
  if (grid_row (&view->grid, cell) > 1)
    say (stdout, _ ("Above, from the left: %s, %s, %s."), words[0], words[1],
         words[2]);
  say (stdout, _ ("Left: %s.  Right: %s."), words[3], words[4]);
  if (grid_row (&view->grid, cell) < view->grid.rows)
    say (stdout, _ ("Below, from the left: %s, %s, %s."), words[5], words[6],
         words[7]);
}
