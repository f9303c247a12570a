/* Positions whose numbers tie the whole board together.  */

#ifndef TESTS_SOLVER_LATTICE_H
#define TESTS_SOLVER_LATTICE_H

#include "board/game.h"

/* A game with a mine in about one cell of four, which shows the number of
   every STEPth cell both ways.  */
static inline struct game
lattice_game (struct rng *rng, int32_t rows, int32_t columns, int32_t step)
{
  struct grid const grid = grid_make (rows, columns);
  struct game game = game_make (&grid, rows * columns / 4);
  layout_scatter (&game.layout, game.view.mines, START_ANY, NO_CELL, rng);
  for (int32_t row = 2; row <= rows; row += step)
    for (int32_t column = 2; column <= columns; column += step)
      {
        cell_id const cell = grid_cell (&grid, row, column);
        if (!layout_has_mine (&game.layout, cell))
          game.view.faces[cell] = layout_number (&game.layout, cell);
      }
  return game;
}

#endif
