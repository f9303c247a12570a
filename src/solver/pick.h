/* A random choice among things of unequal weight.  */

#ifndef SOLVER_PICK_H
#define SOLVER_PICK_H

#include "board/rng.h"

/* Return an index into the COUNT WEIGHTS, with a chance in proportion to its
   weight.  At least one is positive, and one that is zero is never chosen.

   RNG advances alike whatever the weights are.  So where machines round them
   differently, the choice differs only if it falls within that rounding, and
   later choices are not put out of step.  */
int32_t pick_by_weight (double const *weights, int32_t count, struct rng *rng);

#endif
