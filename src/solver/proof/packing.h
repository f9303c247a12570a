/* Proofs that some numbers take up all the mines that are left.  */

#ifndef SOLVER_PROOF_PACKING_H
#define SOLVER_PROOF_PACKING_H

#include "solver/proof/evidence.h"

/* Store in *PROOF such a proof with the fewest numbers, and no more than
   MOST, for one of TARGETS, which are safe.  Or return false.  */
bool packing_find (struct proof *proof, struct solved const *solved,
                   struct targets const *targets, int most);

#endif
