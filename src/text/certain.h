/* All that is certain in a position, with the proofs. */

#ifndef TEXT_CERTAIN_H
#define TEXT_CERTAIN_H

#include <stdio.h>

#include "solver/proof/proof.h"

/* Prove the first few certain cells, the safe ones first, and count the rest.
 */
void certain_say (FILE *out, struct solved const *solved);

#endif
