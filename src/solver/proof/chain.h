/* Proofs by a chain of steps, each of one number.  */

#ifndef SOLVER_PROOF_CHAIN_H
#define SOLVER_PROOF_CHAIN_H

#include "solver/proof/evidence.h"

/* See pattern_find.  */
bool chain_find (struct proof *proof, struct proof_request const *request);

#endif
