/* Approximate odds, for positions past the budget.  */

#ifndef SOLVER_ESTIMATE_H
#define SOLVER_ESTIMATE_H

#include "solver/knowledge.h"

/* Store in RISKS, by cell, an estimate for every unknown cell of KNOWN.  */
void estimate_risks (struct knowledge const *known, double *risks);

#endif
