/* From the buttons of a mouse to the events of a match.  */

#include <config.h>

#include "formats/replay/mouse.h"

#include "common/message.h"
#include "minmax.h"

bool
mouse_set_board (struct mouse *mouse, struct reader *reader, int rows,
                 int columns, int mines)
{
  if (rows < 1 || columns < 1 || mines > rows * columns)
    return reader_fail (reader,
                        _ ("the replay is damaged: %d rows and %d columns "
                           "cannot hold its mines, %d"),
                        rows, columns, mines);
  struct grid const grid = grid_make (rows, columns);
  mouse->match = (struct match){ .game = game_make (&grid, mines),
                                 .start = START_SAFE,
                                 .dealt = true,
                                 .past[PAST_CHOSEN_BOARD] = true };
  match_adopt (
      &mouse->match,
      (bool[RULES]){ [RULE_GUARD_FLAGS] = true, [RULE_FLAGS_STOP] = true });
  mouse->questioned = layout_make (&grid);
  return true;
}

bool
mouse_put_mine (struct mouse *mouse, struct reader *reader, int row,
                int column)
{
  struct layout *layout = &mouse->match.game.layout;
  if (!grid_contains (&layout->grid, row, column)
      || layout_has_mine (layout, grid_cell (&layout->grid, row, column)))
    return reader_fail (reader,
                        _ ("the replay is damaged: its mine at row %d, column "
                           "%d is off the board or listed twice"),
                        row, column);
  layout_toggle (layout, grid_cell (&layout->grid, row, column));
  return true;
}

/* Count a click on CELL, if that is on the board, and make its move if it has
   any effect.  Arbiter counts no chord before the first cell is open.  */
static void
click (struct mouse *mouse, enum event_kind kind, cell_id cell, int64_t time)
{
  struct match *match = &mouse->match;
  if (cell == NO_CELL || (kind == EVENT_CHORD && match->game.opened == 0))
    return;
  mouse->clicks++;
  if (kind == EVENT_CHORD
      && view_count_around (&match->game.view, cell, FACE_HIDDEN) == 0)
    return;
  if (match->game.opened == 0)
    mouse->zero = time;
  time = MAX (match->milliseconds, time - mouse->zero);
  if (match_apply (match, (struct event){ kind, { cell }, time }, NULL).refusal
      == REFUSAL_NONE)
    match->milliseconds = time;
}

/* Unlike a click, this never takes a flag off.  */
static void
set_flag (struct mouse *mouse, cell_id cell, int64_t time)
{
  if (mouse->match.game.view.faces[cell] == FACE_HIDDEN)
    click (mouse, EVENT_FLAG, cell, time);
}

bool
mouse_put_flag (struct mouse *mouse, struct reader *reader, int row,
                int column)
{
  struct grid const *grid = &mouse->match.game.view.grid;
  if (!grid_contains (grid, row, column))
    return reader_fail (reader,
                        _ ("the replay is damaged: its flag at row %d, column "
                           "%d is off the board"),
                        row, column);
  set_flag (mouse, grid_cell (grid, row, column), 0);
  return true;
}

static void
change_mark (struct mouse *mouse, cell_id cell, int64_t time)
{
  enum face const face = mouse->match.game.view.faces[cell];
  mouse->idle_press = face_is_open (face);
  if (!face_is_covered (face))
    return;
  bool const questioned = layout_has_mine (&mouse->questioned, cell);
  if (questioned || (face == FACE_FLAG && mouse->question_marks))
    layout_toggle (&mouse->questioned, cell);
  if (questioned)
    mouse->clicks++;
  else
    click (mouse, EVENT_FLAG, cell, time);
}

static void
release_left (struct mouse *mouse, cell_id cell, int64_t time)
{
  if (!mouse->left)
    return;
  mouse->idle_press &= !mouse->right;
  if (mouse->right || mouse->shift)
    click (mouse, EVENT_CHORD, cell, time);
  else if (!mouse->spent)
    click (mouse, EVENT_OPEN, cell, time);
  struct game const *game = &mouse->match.game;
  mouse->left = mouse->left_sticks && !mouse->right && !mouse->spent
                && game->opened == 0 && game->view.faces[cell] == FACE_FLAG;
  mouse->shift = mouse->spent = false;
}

static void
release_right (struct mouse *mouse, cell_id cell, int64_t time)
{
  if (mouse->left)
    {
      click (mouse, EVENT_CHORD, cell, time);
      mouse->spent = true;
    }
  else
    mouse->clicks += mouse->idle_press;
  mouse->right = mouse->shift = mouse->idle_press = false;
}

void
mouse_act (struct mouse *mouse, enum mouse_action action, int32_t x, int32_t y,
           int64_t milliseconds)
{
  struct grid const *grid = &mouse->match.game.view.grid;
  int32_t const row = y < 0 ? 0 : y / mouse->cell_size + 1;
  int32_t const column = x < 0 ? 0 : x / mouse->cell_size + 1;
  cell_id const cell = grid_contains (grid, row, column)
                           ? grid_cell (grid, row, column)
                           : NO_CELL;
  switch (mouse->match.game.status == GAME_PLAYING ? action : MOUSE_NOTHING)
    {
    case MOUSE_LEFT_PRESS:
    case MOUSE_SHIFT_LEFT_PRESS:
      mouse->left = true;
      mouse->spent = false;
      mouse->shift = action == MOUSE_SHIFT_LEFT_PRESS;
      break;
    case MOUSE_LEFT_RELEASE:
      release_left (mouse, cell, milliseconds);
      break;
    case MOUSE_RIGHT_PRESS:
      mouse->right = true;
      if (!mouse->left)
        change_mark (mouse, cell, milliseconds);
      break;
    case MOUSE_RIGHT_RELEASE:
      release_right (mouse, cell, milliseconds);
      break;
    case MOUSE_MIDDLE_RELEASE:
      click (mouse, EVENT_CHORD, cell, milliseconds);
      break;
    case MOUSE_SECOND_PRESS:
      mouse->left = mouse->right = true;
      break;
    case MOUSE_SET_FLAG:
      set_flag (mouse, cell, milliseconds);
      break;
    case MOUSE_NOTHING:
      break;
    }
}

bool
mouse_refuse_code (struct reader *reader, int code)
{
  return reader_fail (
      reader,
      _ ("the replay is damaged: it has an event of the unknown kind %d"),
      code);
}

void
mouse_finish (struct mouse *mouse)
{
  layout_free (&mouse->questioned);
}
