/* Proofs that some numbers take up all the mines that are left.  */

#ifndef SOLVER_PROOF_PACKING_H
#define SOLVER_PROOF_PACKING_H

#include "solver/proof/evidence.h"

/* Store in *PROOF such a proof with the fewest numbers for one of TARGETS,
   which are safe, or return false.  */
bool packing_find (struct proof *proof, struct solved const *solved,
                   struct targets const *targets);

#endif
