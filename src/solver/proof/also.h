/* The other cells that the numbers of a proof settle.  */

#ifndef SOLVER_PROOF_ALSO_H
#define SOLVER_PROOF_ALSO_H

#include "solver/proof/evidence.h"

/* Store them in PROOF.  */
void also_find (struct proof *proof, struct solved const *solved);

#endif
