/* Help that stops short of the answer.  */

#ifndef TEXT_NUDGE_H
#define TEXT_NUDGE_H

#include <stdio.h>

#include "solver/proof/proof.h"
#include "text/render.h"

/* Name the numbers of PROOF, which was found for VIEW, and no hidden cell.  If
   TEACH, add its pattern and how that works.  Return what was named.  */
struct spotlight nudge_say (FILE *out, struct view const *view,
                            struct proof const *proof, bool teach);

#endif
