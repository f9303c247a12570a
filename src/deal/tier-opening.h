/* Composing the first moves of a game, so that they give it a tier.  */

#ifndef DEAL_TIER_OPENING_H
#define DEAL_TIER_OPENING_H

#include "board/layout.h"

/* Deal the mines of LAYOUT again, with an opening at FIRST, so that play meets
   all that TIER asks for, which is more than START_EASY.  Make SETTLED, a
   layout of the same size, mark the cells that play has proved by then.  While
   those stay as they are, and two numbers at a time do the rest, the board is
   of TIER, unless it is large and its mine count matters that early.
   Deduct the work from *STEPS, and return false if they run out.  */
bool tier_opening_deal (struct layout *layout, struct layout *settled,
                        cell_id first, enum start tier, struct rng *rng,
                        int64_t *steps);

#endif
