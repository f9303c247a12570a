/* Approximate odds, for positions past the budget.  */

#ifndef SOLVER_ESTIMATE_H
#define SOLVER_ESTIMATE_H

#include "solver/knowledge.h"

/* Store in RISKS, by cell, an estimate for every unknown cell of KNOWN.  Their
   sum is only near the mines that are left.  This needs no other memory.  */
void estimate_risks (struct knowledge const *known, double *risks);

/* Scale the odds of all unknown cells alike, so that their RISKS add up to the
   mines that are left.  */
void estimate_meet_total (struct knowledge const *known, double *risks);

/* The last resort: one risk for every covered cell, and a cell to guess.  */
struct blind_estimate
{
  double risk;
  cell_id guess; /* One that touches no number, if there is any.  */
};

struct blind_estimate estimate_blindly (struct view const *view);

#endif
