/* Moving mines until a board needs no guess.  */

#ifndef DEAL_REPAIR_H
#define DEAL_REPAIR_H

#include "player/player.h"

struct repair_plan
{
  cell_id first;
  enum reasoning reasoning; /* The most that the board may take.  */
  /* If not, let the mines crowd far from FIRST, which fails less.  */
  bool evenly;
  /* Unless null, its mines mark cells that are proved already, and stay.  */
  struct layout const *settled;
};

/* Move the mines of LAYOUT, which has an opening at PLAN's first cell, so that
   the simple rules win from there.  Deduct the work from *STEPS.  Return false
   if this try failed or they ran out; the number of mines is kept anyway.  */
bool repair_layout (struct layout *layout, struct repair_plan const *plan,
                    struct rng *rng, int64_t *steps);

#endif
