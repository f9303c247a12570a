/* sweep FILE SEED ROWS COLUMNS MINES STRIDE: save in FILE the game of a player
   who sees through the board.  Row by row, it opens the safe cells of every
   STRIDE-th row and column, so many of its moves are guesses.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>

#include "formats/save/save.h"

enum operand
{
  SEED,
  ROWS,
  COLUMNS,
  MINES,
  STRIDE,
  OPERANDS
};

static struct match
play (int32_t const operands[OPERANDS])
{
  struct grid const grid = grid_make (operands[ROWS], operands[COLUMNS]);
  struct rng rng = rng_make (operands[SEED]);
  struct match match
      = { .game = game_make (&grid, operands[MINES]), .dealt = true };
  layout_scatter (&match.game.layout, operands[MINES], START_ANY, NO_CELL,
                  &rng);
  for (int32_t row = operands[STRIDE]; row <= grid.rows;
       row += operands[STRIDE])
    for (int32_t column = operands[STRIDE]; column <= grid.columns;
         column += operands[STRIDE])
      {
        cell_id const cell = grid_cell (&grid, row, column);
        if (!layout_has_mine (&match.game.layout, cell))
          match_apply (&match, (struct event){ EVENT_OPEN, { cell }, 0 },
                       NULL);
      }
  return match;
}

int
main (int argc, char **argv)
{
  int32_t operands[OPERANDS] = { 0 };
  bool valid = argc == 2 + OPERANDS;
  for (int i = 0; valid && i < OPERANDS; i++)
    {
      long const value = strtol (argv[2 + i], NULL, 10);
      valid
          = 0 < value && value <= (i == SEED || i == MINES ? INT32_MAX : 2000);
      operands[i] = (int32_t) value;
    }
  if (!valid || operands[MINES] > operands[ROWS] * operands[COLUMNS])
    {
      fputs ("Usage: sweep FILE SEED ROWS COLUMNS MINES STRIDE\n", stderr);
      return EXIT_FAILURE;
    }

  struct match match = play (operands);
  FILE *stream = fopen (argv[1], "w");
  bool const saved = stream
                     && save_write (stream, &match, &(struct display){ 0 },
                                    &(struct save_mark){ 0 })
                     && fclose (stream) == 0;
  if (!saved)
    perror (argv[1]);
  match_free (&match);
  return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
