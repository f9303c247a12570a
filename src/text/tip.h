/* A tip, in sentences.  */

#ifndef TEXT_TIP_H
#define TEXT_TIP_H

#include <stdio.h>

#include "solver/proof/proof.h"
#include "text/render.h"

/* Name a certain cell near NEAR with its proof, or else the best guess.  Then
   point out a flag that is on a safe cell, if any.  Return what was named.  */
struct spotlight tip_say (FILE *out, struct solved const *solved, cell_id near,
                          enum effort effort);

#endif
