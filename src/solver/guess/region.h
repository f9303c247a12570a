/* A few unknown cells that hold a known number of mines, and their layouts. */

#ifndef SOLVER_GUESS_REGION_H
#define SOLVER_GUESS_REGION_H

#include "solver/odds.h"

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

#endif
