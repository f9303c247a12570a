/* Playing a layout by the one-clue and two-clue rules, without a game.  */

#ifndef DEAL_REHEARSE_H
#define DEAL_REHEARSE_H

#include "board/layout.h"
#include "solver/knowledge.h"

struct rehearsal
{
  struct knowledge known;
  idx_t opened;      /* The safe cells on the trail are clues up to here.  */
  bool singles_only; /* Do without the two-clue rule.  */
};

/* Make REHEARSAL, zeroed or used before, know only that FIRST is safe.  */
void rehearsal_begin (struct rehearsal *rehearsal, struct layout const *layout,
                      cell_id first);

/* Open all that the rules prove safe in LAYOUT, and return the steps taken. */
int64_t rehearsal_play (struct rehearsal *rehearsal,
                        struct layout const *layout);

/* The total settles the rest when it is all safe or all mines.  */
static inline bool
rehearsal_is_won (struct rehearsal const *rehearsal)
{
  struct knowledge const *known = &rehearsal->known;
  return known->mines_left == 0 || known->mines_left == known->unknown;
}

#endif
