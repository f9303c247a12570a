/* Proofs by a chain of steps, each of one number.  */

#ifndef SOLVER_PROOF_CHAIN_H
#define SOLVER_PROOF_CHAIN_H

#include "solver/proof/evidence.h"

/* Store in *PROOF the simplest chain of FEWEST to MOST steps for any of
   TARGETS, which are certain.  Return false if there is none, or if the budget
   ends first.  */
bool chain_find (struct proof *proof, struct solved const *solved,
                 struct targets const *targets, int fewest, int most);

#endif
