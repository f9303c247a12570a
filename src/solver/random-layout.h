/* Drawing a layout at random from all that fit a position.  */

#ifndef SOLVER_RANDOM_LAYOUT_H
#define SOLVER_RANDOM_LAYOUT_H

#include "board/rng.h"
#include "board/view.h"

/* Draw one of the layouts that agree with VIEW's numbers, its mines in sight
   and its total, and in which CELL is a mine if MINE and otherwise safe.  CELL
   may be NO_CELL, for no such condition.  Flags count for nothing.  All these
   layouts are equally likely, and the arguments alone decide which it is.

   Call PLACE with CONTEXT once for each mine, those in sight included, and
   return true.  Return false, with no call and RNG as it was, if no layout
   fits, or if VIEW is past the budget of the odds.  */
bool random_layout (struct view const *view, cell_id cell, bool mine,
                    struct rng *rng,
                    void (*place) (void *context, cell_id mine),
                    void *context);

struct engine;

/* Likewise for ENGINE's position, after a frontier_split that gave TALLY_DONE.
   One count serves for any number of layouts.  */
bool random_layout_of (struct engine *engine, struct rng *rng,
                       void (*place) (void *context, cell_id mine),
                       void *context);

#endif
