/* Looking ahead in a position as the guesser does, but with no deadline.  */

#ifndef BENCH_STUDY_H
#define BENCH_STUDY_H

#include "solver/guess/lookahead.h"
#include "solver/solver.h"

struct study
{
  struct engine engine;
  struct odds odds;
  struct lookahead look;
};

struct study *study_new (void);
void study_free (struct study *study);

/* Get STUDY's look ahead ready for VIEW, which SOLVER has solved exactly and
   which has no safe cell.  */
void study_begin (struct study *study, struct view const *view,
                  struct solver const *solver,
                  struct strategy const *strategy);

#endif
