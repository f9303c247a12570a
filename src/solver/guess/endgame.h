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

/* The place of CELL, which is one of REGION's.  */
static inline int
region_index (struct region const *region, cell_id cell)
{
  int index = 0;
  while (region->cells[index] != cell)
    index++;
  return index;
}

/* List all unknown cells of ENGINE as REGION.  Return false unless they fit,
   and have at most MAX_LAYOUTS layouts.  */
bool region_whole (struct region *region, struct engine *engine,
                   double max_layouts);

/* Likewise, but prefer the first component that is cut off from the rest. ODDS
   are those last computed by ENGINE.  */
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
   them.  Take the work from *STEPS.  The cell is NO_CELL if they run out.  */
struct endgame_move endgame_search (struct endgame *endgame,
                                    struct region const *region,
                                    struct grid const *grid, int64_t *steps);

/* After a search of REGION that ended: the layouts that are won by opening its
   COUNT CELLS at once.  If *STEPS is left negative, that means nothing, and a
   new search is needed.  */
int32_t endgame_wins (struct endgame *endgame, struct region const *region,
                      cell_id const *cells, int count, int64_t *steps);

#endif
