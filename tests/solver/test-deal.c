/* Boards without guesses are winnable, whole, and fair where they are drawn;
   and a request that cannot be met ends.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "robot/deal.h"
#include "solver/solver.h"

static struct solver *solver;

/* Play as a person with the tip command would.  */
static bool
wins_by_tips (struct game *game, cell_id first)
{
  game_restart (game);
  game_play (game, (struct move){ MOVE_OPEN, first });
  CHECK (game->view.faces[first] == FACE_BLANK);
  while (game->status == GAME_PLAYING
         && solver_solve (solver, &game->view) == SOLUTION_EXACT
         && solver_has_safe_cell (solver))
    for (cell_id cell = 0; cell < grid_extent (&game->view.grid); cell++)
      if (game->view.faces[cell] == FACE_HIDDEN
          && solver_chance (solver, cell).safe)
        game_play (game, (struct move){ MOVE_OPEN, cell });
  return game->status == GAME_WON;
}

static enum deal_result
deal (int32_t rows, int32_t columns, int32_t mines, int32_t row,
      int32_t column, uint64_t seed)
{
  struct grid const grid = grid_make (rows, columns);
  struct game game = game_make (&grid, mines);
  cell_id const first = grid_cell (&grid, row, column);
  enum deal_result const result
      = deal_layout (&game, START_NO_GUESS, first, seed);
  if (result == DEAL_DONE)
    {
      for (cell_id cell = 0; cell < grid_extent (&grid); cell++)
        mines -= layout_has_mine (&game.layout, cell);
      CHECK (mines == 0);
      CHECK (wins_by_tips (&game, first));
    }
  game_free (&game);
  return result;
}

/* Every winnable layout of 3 mines on 3 by 4 comes up about equally often.  */
static void
check_fair (void)
{
  enum
  {
    KINDS = 1 << 12,
    DRAWS = 6000
  };
  static int drawn[KINDS];
  static bool winnable[KINDS];
  struct grid const grid = grid_make (3, 4);
  struct game game = game_make (&grid, 3);
  cell_id const first = grid_cell (&grid, 1, 1);
  for (int i = 0; i < 2 * DRAWS; i++)
    {
      game_restart (&game);
      CHECK (
          deal_layout (&game, i % 2 ? START_NO_GUESS : START_OPENING, first, i)
          == DEAL_DONE);
      unsigned bits = 0;
      for (int j = 0; j < 12; j++)
        bits |= (unsigned) layout_has_mine (
                    &game.layout, grid_cell (&grid, 1 + j / 4, 1 + j % 4))
                << j;
      if (i % 2)
        drawn[bits]++;
      else
        winnable[bits] = wins_by_tips (&game, first);
    }

  int kinds = 0;
  for (int i = 0; i < KINDS; i++)
    kinds += winnable[i];
  CHECK (1 < kinds && kinds < 56);
  double const mean = (double) DRAWS / kinds;
  for (int i = 0; i < KINDS; i++)
    CHECK (winnable[i] ? fabs (drawn[i] - mean) < 4 * sqrt (mean)
                       : drawn[i] == 0);
  game_free (&game);
}

int
main (void)
{
  solver = solver_new ();
  check_fair ();
  for (int seed = 0; seed < 4; seed++)
    {
      int32_t const row = seed & 1 ? 1 : 5;
      int32_t const column = seed & 2 ? 9 : 5;
      CHECK (deal (9, 9, 10, row, column, seed) == DEAL_DONE);
      CHECK (deal (16, 30, 99, row, column, seed) == DEAL_DONE);
      CHECK (deal (16, 30, 170, row, column, seed) == DEAL_DONE);
      CHECK (deal (9, 9, 60, row, column, seed) == DEAL_DONE);
      CHECK (deal (9, 9, 72, row, column, seed) == DEAL_DONE);
    }
  CHECK (deal (100, 100, 3000, 50, 50, 1) == DEAL_DONE);
  CHECK (deal (16, 30, 400, 8, 15, 1) == DEAL_DONE);
  CHECK (deal (3, 60, 40, 2, 30, 1) == DEAL_DONE);
  CHECK (deal (1, 1, 0, 1, 1, 1) == DEAL_DONE);
  CHECK (deal (1, 9, 1, 1, 1, 1) == DEAL_DONE);
  CHECK (deal (9, 9, 75, 1, 5, 1) == DEAL_DONE);
  CHECK (deal (9, 9, 77, 9, 9, 1) == DEAL_DONE);

  CHECK (deal (9, 9, 73, 5, 5, 1) == DEAL_NO_ROOM);
  CHECK (deal (9, 9, 76, 1, 5, 1) == DEAL_NO_ROOM);
  CHECK (deal (9, 9, 78, 9, 9, 1) == DEAL_NO_ROOM);
  CHECK (deal (1, 1, 1, 1, 1, 1) == DEAL_NO_ROOM);
  CHECK (deal (2, 9, 13, 1, 1, 1) == DEAL_NOT_FOUND);
  CHECK (deal (9, 2, 5, 9, 2, 1) == DEAL_NOT_FOUND);
  CHECK (deal (2001, 2000, 5, 1, 1, 1) == DEAL_TOO_LARGE);
  solver_free (solver);
  return 0;
}
