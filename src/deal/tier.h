/* The tier of a board: how much reasoning it takes from its first cell.

   An IMPASSE is a point at which no two numbers help, and the mine count does
   not simply give the rest.  There, all that is certain is settled at once. */

#ifndef DEAL_TIER_H
#define DEAL_TIER_H

#include "player/player.h"

/* What it takes to try many layouts of one size.  Begin with it zeroed, and
   free its player.  */
struct tier_check
{
  struct player player;
  bool estimated; /* The solver may have missed a certain cell.  */
  int64_t steps;  /* Spent so far.  */
};

/* Have CHECK's player begin on LAYOUT, from FIRST.  */
void tier_check_begin (struct tier_check *check, struct layout const *layout,
                       cell_id first);

/* Whether LAYOUT, which has an opening at FIRST, is of TIER.  It is of none
   if an impasse is past the solver's budget.  */
bool tier_check_has (struct tier_check *check, struct layout const *layout,
                     cell_id first, enum start tier);

/* CHECK's player is at an impasse.  Settle all that is certain, and return
   whether any of it is safe.  */
bool tier_check_break_impasse (struct tier_check *check);

#endif
