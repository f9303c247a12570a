/* The rules of the game.  */

#include <config.h>

#include "board/game.h"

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

enum move_check
game_check (struct game const *game, struct move move)
{
  enum face const face = game->view.faces[move.cell];
  if (face == FACE_MINE)
    return MOVE_ON_MINE;
  if (move.kind != MOVE_CHORD)
    return face_is_open (face) ? MOVE_ON_OPEN_CELL : MOVE_VALID;
  if (!face_is_open (face)
      || (face == FACE_BLANK && !game->manner.stops_at_flags))
    return MOVE_NEEDS_NUMBER;
  if (view_count_marks (&game->view, move.cell) != (int) face)
    return MOVE_NEEDS_FLAGS;
  return MOVE_VALID;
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
        flood_open (view, &game->layout, cells[i], &game->manner, &uncovered);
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
