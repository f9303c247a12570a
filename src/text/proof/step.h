/* One step of a proof, as a paragraph.  */

#ifndef TEXT_PROOF_STEP_H
#define TEXT_PROOF_STEP_H

#include "text/proof/sentence.h"

/* Tell STEP, which has a number.  */
void step_tell (struct telling *telling, struct proof_step const *step);

/* Say only what the number of STEP needs, beyond its known mines.  */
void step_tell_need (struct telling *telling, struct proof_step const *step);

/* Likewise, and that they must be among the subject of STEP.  */
void step_tell_share (struct telling *telling, struct proof_step const *step);

#endif
