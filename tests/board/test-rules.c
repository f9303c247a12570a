/* Random games, move for move against a naive model of the rules.  */

#include <config.h>

#include "../boards.h"
#include "../check.h"
#include "board/measure.h"

enum
{
  SIDE = 14
};

struct model
{
  int rows, columns;
  bool mine[SIDE + 2][SIDE + 2], open[SIDE + 2][SIDE + 2],
      flag[SIDE + 2][SIDE + 2];
  bool lost;
};

static int
around (bool cells[SIDE + 2][SIDE + 2], int row, int column)
{
  int count = -cells[row][column];
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = column - 1; c <= column + 1; c++)
      count += cells[r][c];
  return count;
}

static void
model_open (struct model *model, int row, int column)
{
  if (row < 1 || row > model->rows || column < 1 || column > model->columns
      || model->open[row][column])
    return;
  model->lost |= model->mine[row][column];
  model->open[row][column] = true;
  model->flag[row][column] = false;
  if (!model->lost && around (model->mine, row, column) == 0)
    for (int i = 0; i < 9; i++)
      model_open (model, row - 1 + i / 3, column - 1 + i % 3);
}

/* Return whether the move is valid.  */
static bool
model_play (struct model *model, enum move_kind kind, int row, int column)
{
  int const number = around (model->mine, row, column);
  if (model->open[row][column] != (kind == MOVE_CHORD))
    return false;
  if (kind == MOVE_FLAG)
    model->flag[row][column] ^= true;
  else if (kind == MOVE_OPEN)
    model_open (model, row, column);
  else if (number == 0 || number != around (model->flag, row, column))
    return false;
  else
    for (int i = 0; i < 9; i++)
      if (!model->flag[row - 1 + i / 3][column - 1 + i % 3])
        model_open (model, row - 1 + i / 3, column - 1 + i % 3);
  return true;
}

static void
compare (struct model *model, struct game const *game)
{
  CHECK (model->lost == (game->status == GAME_LOST));
  if (model->lost)
    return;
  int opened = 0;
  for (int r = 1; r <= model->rows; r++)
    for (int c = 1; c <= model->columns; c++)
      {
        int const covered = model->flag[r][c] ? FACE_FLAG : FACE_HIDDEN;
        CHECK (game->view.faces[grid_cell (&game->view.grid, r, c)]
               == (model->open[r][c] ? around (model->mine, r, c) : covered));
        opened += model->open[r][c];
      }
  CHECK (game->opened == opened);
  CHECK ((game->status == GAME_WON)
         == (opened > 0
             && opened + game->view.mines == model->rows * model->columns));
}

static struct model
model_of (struct game const *game)
{
  struct model model
      = { .rows = game->view.grid.rows, .columns = game->view.grid.columns };
  for (int r = 1; r <= model.rows; r++)
    for (int c = 1; c <= model.columns; c++)
      model.mine[r][c] = layout_has_mine (&game->layout,
                                          grid_cell (&game->view.grid, r, c));
  return model;
}

/* One move for each blank area, and one for each number that borders none.  */
static int
model_3bv (struct model model)
{
  int moves = 0;
  for (int pass = 0; pass < 2; pass++)
    for (int r = 1; r <= model.rows; r++)
      for (int c = 1; c <= model.columns; c++)
        if (!model.mine[r][c] && (pass == 1 || around (model.mine, r, c) == 0))
          moves += model_play (&model, MOVE_OPEN, r, c);
  return moves;
}

int
main (void)
{
  struct rng rng = rng_make (1);
  int endings[MOVE_CHORD + 1][GAME_LOST + 1] = { 0 };
  for (int i = 0; i < 3000; i++)
    {
      struct game game = random_game (&rng, SIDE, SIDE, i % 10 ? 25 : 100);
      struct model model = model_of (&game);
      int const expected_3bv = model_3bv (model);
      for (int turn = 0; turn < 600 && game.status == GAME_PLAYING; turn++)
        {
          struct move move = { rng_below (&rng, MOVE_CHORD + 1), NO_CELL };
          move.cell = random_cell (&rng, &game.view.grid);
          /* Mostly play well, so that games last.  */
          if (move.kind != MOVE_CHORD && rng_below (&rng, 10) > 0)
            move.kind = layout_has_mine (&game.layout, move.cell) ? MOVE_FLAG
                                                                  : MOVE_OPEN;
          bool const valid = model_play (
              &model, move.kind, ROW_COLUMN (&game.view.grid, move.cell));
          CHECK (valid == (game_check (&game, move) == REFUSAL_NONE));
          if (valid)
            game_play (&game, move);
          compare (&model, &game);
          endings[move.kind][game.status]++;
        }
      struct measures const measures = measure_game (&game);
      CHECK (measures.three_bv == expected_3bv);
      CHECK (model.lost
             || measures.cleared == expected_3bv - model_3bv (model));
      game_free (&game);
    }
  CHECK (endings[MOVE_OPEN][GAME_WON] && endings[MOVE_OPEN][GAME_LOST]);
  CHECK (endings[MOVE_CHORD][GAME_WON] && endings[MOVE_CHORD][GAME_LOST]);
  return 0;
}
