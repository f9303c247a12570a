/* One step of a proof, as a sentence.  */

#ifndef TEXT_STEP_H
#define TEXT_STEP_H

#include <stdio.h>

#include "solver/proof/proof.h"

/* Say the step at INDEX of PROOF, which was found for VIEW.  */
void step_say (FILE *out, struct view const *view, struct proof const *proof,
               int index);

#endif
