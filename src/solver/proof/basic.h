/* Proofs that take one or two numbers at a time.  See pattern_find.  */

#ifndef SOLVER_PROOF_BASIC_H
#define SOLVER_PROOF_BASIC_H

#include "solver/proof/evidence.h"

bool basic_find_single (struct proof *proof,
                        struct proof_request const *request);
bool basic_find_1_1 (struct proof *proof, struct proof_request const *request);
bool basic_find_1_2 (struct proof *proof, struct proof_request const *request);

#endif
