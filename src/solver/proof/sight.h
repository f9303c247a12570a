/* The patterns that players know by sight.  See pattern_find.  */

#ifndef SOLVER_PROOF_SIGHT_H
#define SOLVER_PROOF_SIGHT_H

#include "solver/proof/evidence.h"

bool sight_find_1_2_1 (struct proof *proof,
                       struct proof_request const *request);
bool sight_find_1_2_2_1 (struct proof *proof,
                         struct proof_request const *request);

#endif
