/* Choosing numbers that share no cell, so that their needs add up.  */

#ifndef SOLVER_PROOF_DISJOINT_H
#define SOLVER_PROOF_DISJOINT_H

#include "solver/proof/clues.h"

/* A set of clues: bit I stands for the one at index I.  */
typedef uint32_t clue_set;

/* Find some of CLUES that share no cell which BELIEFS leave unsettled, and
   between them hold at least GOAL more cells that are as KIND says.  Return
   whether there are such, and store few of them in *FOUND.  */
bool disjoint_find (struct clues const *clues, struct beliefs const *beliefs,
                    enum belief kind, int32_t goal, clue_set *found);

#endif
