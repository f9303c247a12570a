/* Perfect play, when the layouts are few enough to list.  */

#ifndef SOLVER_GUESS_ENDGAME_H
#define SOLVER_GUESS_ENDGAME_H

#include "solver/odds.h"

/* A few unknown cells that hold a known number of mines, and their layouts. */

enum
{
  MAX_REGION_CELLS = 64
};

/* No clue or unknown cell links a region to the rest of the board.  */
struct region
{
  int size;
  int32_t mines;
  cell_id cells[MAX_REGION_CELLS];
  /* Bit I of a layout says whether CELLS[I] is a mine.  */
  VECTOR (uint64_t) layouts;
};

/* ODDS are those last computed by ENGINE.  List as REGION the first component
   that is cut off from the rest, or else all unknown cells.  Return false
   if neither has at most MAX_LAYOUTS layouts and fits.  */
bool region_find (struct region *region, struct engine *engine,
                  struct odds const *odds, double max_layouts);

/* The cell to open, and the layouts that play from there wins.  */
struct endgame_move
{
  cell_id cell;
  int32_t wins;
};

struct endgame;

struct endgame *endgame_new (void);
void endgame_free (struct endgame *endgame);

/* Return the move in REGION, whose layouts are listed, that wins the most of
   them.  Its cell is NO_CELL if finding it takes more than STEPS.  */
struct endgame_move endgame_search (struct endgame *endgame,
                                    struct region const *region,
                                    struct grid const *grid, int64_t steps);

#endif
