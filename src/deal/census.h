/* Trying every layout of a tiny board.  */

#ifndef DEAL_CENSUS_H
#define DEAL_CENSUS_H

#include "board/layout.h"

/* Whether the layouts like LAYOUT with an opening at FIRST are few enough.  */
bool census_is_affordable (struct layout const *layout, cell_id first);

/* If so, make LAYOUT one of those that are of TIER, each equally likely.
   Return false if there is none.  */
bool census_choose (struct layout *layout, cell_id first, enum start tier,
                    struct rng *rng);

/* Whether the layouts of MINES mines on GRID are few enough to try from every
   first cell, and none is of TIER.  They must have room beside a corner.  */
bool census_rules_out (struct grid const *grid, int32_t mines,
                       enum start tier);

#endif
