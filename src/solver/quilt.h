/* Covering a board with patches.  */

#ifndef SOLVER_QUILT_H
#define SOLVER_QUILT_H

#include "solver/patch.h"

/* Give KNOWN's unknown cells the RISKS that patches find, as far as the budget
   and memory go, and leave the rest.  Return whether that was all of them.
   The arguments are as for patch_new.  */
bool quilt_risks (struct knowledge const *known,
                  struct surroundings surroundings, double *risks);

#endif
