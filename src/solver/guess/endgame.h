/* Perfect play, when the layouts are few enough to list.  */

#ifndef SOLVER_GUESS_ENDGAME_H
#define SOLVER_GUESS_ENDGAME_H

#include "solver/guess/region.h"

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
