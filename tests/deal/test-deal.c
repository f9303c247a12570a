/* Boards without guesses are winnable, whole, and fair where they are drawn;
   and a request that cannot be met ends.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "clumping.h"
#include "deal/deal.h"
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

/* Dense boards clump no more than LIMIT, and not far less than random ones. */
static void
check_clumping (int32_t rows, int32_t columns, int32_t mines,
                struct clumping limit)
{
  enum
  {
    BOARDS = 20
  };
  struct grid const grid = grid_make (rows, columns);
  struct game game = game_make (&grid, mines);
  cell_id const first = grid_center (&grid);
  struct clumping dealt = { 0 };
  struct clumping drawn = { 0 };
  for (int seed = 0; seed < BOARDS; seed++)
    {
      game_restart (&game);
      deal_layout (&game, START_OPENING, first, seed);
      add_clumping (&drawn, &game.layout, 1.0 / BOARDS);
      CHECK (deal_layout (&game, START_NO_GUESS, first, seed) == DEAL_DONE);
      add_clumping (&dealt, &game.layout, 1.0 / BOARDS);
      CHECK (wins_by_tips (&game, first));
    }
  CHECK (dealt.buried <= limit.buried && dealt.pairs <= limit.pairs);
  CHECK (dealt.pairs > 0.85 * drawn.pairs);
  game_free (&game);
}

/* Boards that are drawn are those that every release has dealt for a seed.  */
static void
check_kept (int32_t rows, int32_t columns, int32_t mines, uint64_t expected)
{
  struct grid const grid = grid_make (rows, columns);
  struct game game = game_make (&grid, mines);
  uint64_t sum = 0;
  for (int seed = 0; seed < 20; seed++)
    {
      deal_layout (&game, START_NO_GUESS, grid_center (&grid), seed);
      for (cell_id cell = 0; cell < grid_extent (&grid); cell++)
        sum = rng_mix (sum + layout_has_mine (&game.layout, cell));
    }
  CHECK (sum % 1000000007 == expected);
  game_free (&game);
}

int
main (void)
{
  solver = solver_new ();
  check_fair ();
  check_kept (9, 9, 10, 122365870);
  check_kept (16, 16, 40, 264313772);
  check_kept (16, 30, 99, 782111024);
  check_clumping (9, 9, 35, (struct clumping){ 1.8, 54.2 });
  check_clumping (16, 16, 99, (struct clumping){ 2.7, 160.2 });
  check_clumping (16, 30, 130, (struct clumping){ 0.1, 141.0 });
  check_clumping (16, 30, 170, (struct clumping){ 1.2, 251.2 });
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
  CHECK (deal (2000, 2000, 1900000, 1000, 1000, 1) == DEAL_NOT_FOUND);
  CHECK (deal (2000, 2000, 3999900, 1000, 1000, 1) == DEAL_NOT_FOUND);
  CHECK (deal (400, 400, 159991, 200, 200, 1) == DEAL_DONE);
  CHECK (deal (2001, 2000, 5, 1, 1, 1) == DEAL_TOO_LARGE);
  solver_free (solver);
  return 0;
}
