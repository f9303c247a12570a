/* Breaking up the clumps of mines that a repair leaves.  */

#ifndef DEAL_SPREAD_H
#define DEAL_SPREAD_H

#include "board/layout.h"

/* Move mines of LAYOUT, which is of TIER from its opening at FIRST, until they
   clump no more than those of a random board.  The opening and the tier stay.
   Here START_NO_GUESS stands for any board that the simple rules win.  Deduct
   the work from *STEPS, and stop early if they run out or no move helps.
   Return a measure of the clumping that is left over, 0 if none.  */
int32_t spread_layout (struct layout *layout, cell_id first, enum start tier,
                       struct rng *rng, int64_t *steps);

#endif
