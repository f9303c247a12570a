/* Approximate odds, for positions past the budget.  */

#ifndef SOLVER_ESTIMATE_H
#define SOLVER_ESTIMATE_H

#include "solver/knowledge.h"

/* Store in RISKS, by cell, an estimate for every unknown cell of KNOWN.  Their
   sum is only near the mines that are left.  */
void estimate_risks (struct knowledge const *known, double *risks);

/* Scale the odds of all unknown cells alike, so that their RISKS add up to the
   mines that are left.  */
void estimate_meet_total (struct knowledge const *known, double *risks);

#endif
