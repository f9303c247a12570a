/* Choosing among guesses by their scores.  */

#ifndef SOLVER_GUESS_CONTEST_H
#define SOLVER_GUESS_CONTEST_H

#include "solver/guess/lookahead.h"

/* Sort FIELD by its scores at DEPTH, best first, and drop those that miss
   CUT.  If LOOK's engine is overdue, only the first few may be scored: then
   drop the rest, or if that is all of them, all but the first.  Depth 0 is a
   glance at each cell's safety and neighbors.  */
void contest_round (struct lookahead *look, struct candidates *field,
                    int depth, struct cut cut);

/* Return the best guess in LOOK's position, or NO_CELL if no cell is living.
 */
cell_id contest_choose (struct lookahead *look);

#endif
