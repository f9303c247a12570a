/* The odds of several cells together.  */

#ifndef SOLVER_JOINT_H
#define SOLVER_JOINT_H

#include "board/view.h"

struct engine;

/* The chance that none of the COUNT covered CELLS of the possible VIEW is a
   mine, or a negative number if that is past the budget.  */
double joint_safety (struct view const *view, cell_id const *cells, int count);

/* Likewise in ENGINE's position, to which the one-clue rule has been applied.
   ENGINE then knows and remembers what it did before.  */
double joint_safety_in (struct engine *engine, cell_id const *cells,
                        int count);

#endif
