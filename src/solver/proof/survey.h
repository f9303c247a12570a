/* A few proofs for a view with no total, which may be a part of a board.  */

#ifndef SOLVER_PROOF_SURVEY_H
#define SOLVER_PROOF_SURVEY_H

#include "solver/proof/proof.h"

/* What the reader has had of a cell.  */
enum mention
{
  MENTION_NONE,
  MENTION_SHOWN, /* It needs no proof of its own.  */
  MENTION_PROVED /* Nor should another proof settle it again.  */
};

/* Store in PROOFS up to MOST for the cells shown of SOLVED, and return how
   many.  Safe cells come before mines, and simple proofs before hard ones.
   There is at least one if any certain cell is unmarked and not mentioned.
   MENTIONS has an enum mention for each cell, and is brought up to date.

   No proof speaks of a cell that is not shown.  One that would have to is
   PROOF_BEYOND.  */
int survey_prove (struct proof *proofs, int most, struct solved const *solved,
                  uint8_t *mentions);

#endif
