/* The rules of the game, and the flood.  */

#include <config.h>

#include "board/game.h"

#include <stdlib.h>

#include "board/vector.h"

struct game
game_make (struct grid const *grid, int32_t mines)
{
  return (struct game){ .layout = layout_make (grid),
                        .view = view_make (grid, mines) };
}

void
game_free (struct game *game)
{
  layout_free (&game->layout);
  view_free (&game->view);
}

void
game_restart (struct game *game)
{
  view_cover (&game->view);
  game->status = GAME_PLAYING;
  game->opened = game->marked = 0;
}

enum refusal
game_check (struct game const *game, struct move move)
{
  enum face const face = game->view.faces[move.cell];
  if (face == FACE_MINE)
    return REFUSAL_SHOWN_MINE;
  if (move.kind != MOVE_CHORD)
    return face_is_open (face) ? REFUSAL_OPEN_CELL : REFUSAL_NONE;
  if (!face_is_open (face)
      || (face == FACE_BLANK && !game->manner.stops_at_flags))
    return REFUSAL_NO_NUMBER;
  if (view_count_marks (&game->view, move.cell) != (int) face)
    return REFUSAL_FLAG_COUNT;
  return REFUSAL_NONE;
}

int
game_targets (struct game const *game, struct move move,
              cell_id cells[NEIGHBORS])
{
  struct view const *view = &game->view;
  int count = 0;
  if (move.kind == MOVE_OPEN)
    cells[count++] = move.cell;
  else if (move.kind == MOVE_CHORD)
    for (int i = 0; i < NEIGHBORS; i++)
      if (view->faces[move.cell + view->grid.step[i]] == FACE_HIDDEN)
        cells[count++] = move.cell + view->grid.step[i];
  return count;
}

cell_id
game_mine_hit (struct game const *game, struct move move)
{
  cell_id cells[NEIGHBORS];
  int const count = game_targets (game, move, cells);
  for (int i = 0; i < count; i++)
    if (layout_has_mine (&game->layout, cells[i]))
      return cells[i];
  return NO_CELL;
}

/* The flood.

   It works on horizontal runs of blank cells, not on single cells.  That
   walks memory in order, and keeps the list of pending work short: two runs
   on an empty board of any size.  */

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

/* Open the safe, covered CELL of GAME, and all that lies around blank cells.
   Add what opened to UNCOVERED.  */
static void
flood_open (struct game *game, cell_id cell, struct uncovered *uncovered)
{
  struct view *view = &game->view;
  struct flood flood = { .view = view,
                         .layout = &game->layout,
                         .manner = game->manner,
                         .uncovered = *uncovered };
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

struct uncovered
game_play (struct game *game, struct move move)
{
  struct view *view = &game->view;
  struct uncovered uncovered = NOTHING_UNCOVERED;

  if (move.kind == MOVE_FLAG)
    {
      bool const flagged = view->faces[move.cell] == FACE_FLAG;
      view->faces[move.cell] = flagged ? FACE_HIDDEN : FACE_FLAG;
      game->marked += flagged ? -1 : 1;
    }
  else if (game_mine_hit (game, move) != NO_CELL)
    game->status = GAME_LOST;
  else
    {
      cell_id cells[NEIGHBORS];
      int const count = game_targets (game, move, cells);
      for (int i = 0; i < count; i++)
        flood_open (game, cells[i], &uncovered);
      game->opened += uncovered.cells;
      game->marked -= uncovered.flags;
      if (game->opened == grid_area (&view->grid) - view->mines)
        game->status = GAME_WON;
    }
  return uncovered;
}

int32_t
game_hidden (struct game const *game)
{
  return grid_area (&game->view.grid) - game->opened - game->marked;
}

void
game_show_mine (struct game *game, cell_id mine)
{
  game->marked += game->view.faces[mine] == FACE_HIDDEN;
  game->view.faces[mine] = FACE_MINE;
}

void
game_expose (struct game *game)
{
  enum face const mine = game->status == GAME_WON ? FACE_FLAG : FACE_MINE;
  int32_t const extent = grid_extent (&game->view.grid);
  for (cell_id cell = 0; cell < extent; cell++)
    if (face_is_covered (game->view.faces[cell]))
      game->view.faces[cell] = layout_has_mine (&game->layout, cell)
                                   ? (int) mine
                                   : layout_number (&game->layout, cell);
}
