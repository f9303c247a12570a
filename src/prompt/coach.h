/* The solver's part in a game at the prompt.  */

#ifndef PROMPT_COACH_H
#define PROMPT_COACH_H

#include "prompt/reply.h"

void coach_tip (struct session *session, struct reply *reply);

/* Give the odds of CELL, or of every cell if it is NO_CELL.  */
void coach_odds (struct session *session, struct reply *reply, cell_id cell);

/* Say what led to the slip BLAST, what its odds were, and what was better.  */
void coach_slip (struct session const *session, struct reply *reply,
                 struct blast const *blast);

/* Likewise for the BLAST that lost the game, but with no proofs, as the board
   that they speak of is gone.  */
void coach_loss (struct session const *session, FILE *out,
                 struct blast const *blast);

#endif
