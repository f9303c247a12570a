/* Following a supposition to where it breaks.  */

#ifndef SOLVER_PROOF_REFUTE_H
#define SOLVER_PROOF_REFUTE_H

#include "solver/proof/evidence.h"

/* PROOF cites numbers that settle its cell, with the total if its pattern is
   PATTERN_COUNT, and has no steps.  Give it those that show the opposite to
   fail, unless they would be too many.  */
void refute_opposite (struct proof *proof, struct solved const *solved);

#endif
