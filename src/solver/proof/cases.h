/* Proofs by trying every case, for what no chain shows.  */

#ifndef SOLVER_PROOF_CASES_H
#define SOLVER_PROOF_CASES_H

#include "solver/proof/evidence.h"

/* Store in *PROOF a set of numbers, none of them needless, that proves one of
   the first few TARGETS, with the total if WITH_TOTAL.  Return false if none
   is found within the budget.  */
bool cases_find (struct proof *proof, struct solved const *solved,
                 struct targets const *targets, bool with_total);

#endif
