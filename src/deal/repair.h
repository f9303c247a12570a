/* Moving mines until a board needs no guess.  */

#ifndef DEAL_REPAIR_H
#define DEAL_REPAIR_H

#include "board/layout.h"

/* Move the mines of LAYOUT, which has an opening at FIRST, so that the simple
   rules win from there.  Deduct the work from *STEPS.  Return false if this
   try failed or they ran out; the number of mines is kept in any case.
   Unless EVENLY, let the mines crowd far from FIRST, which fails less.  */
bool repair_layout (struct layout *layout, cell_id first, bool evenly,
                    struct rng *rng, int64_t *steps);

#endif
