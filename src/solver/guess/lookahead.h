/* Judging a guess by what may follow it.

   The results mean nothing once the engine is overdue.  */

#ifndef SOLVER_GUESS_LOOKAHEAD_H
#define SOLVER_GUESS_LOOKAHEAD_H

#include "solver/guess/candidates.h"

enum
{
  MAX_DEPTH = 3
};

struct lookahead
{
  struct engine *engine;
  /* The trail's length at the real position.  */
  idx_t root;
  struct odds odds[MAX_DEPTH];
};

/* What to expect after surviving a guess.  */
struct prospect
{
  /* About the chance of surviving the moves that were looked at.  */
  double safety;
  /* The sum of RISK (1 - RISK) over all cells, right after the guess.  */
  double doubt;
};

/* Look one move past CANDIDATE, in a position with ODDS.  */
struct prospect lookahead_glance (struct lookahead *look,
                                  struct odds const *odds,
                                  struct candidate candidate);

/* Look MAX_DEPTH moves past it, and return the safety alone.  A result of at
   most FLOOR means only that the safety is no more.  */
double lookahead_search (struct lookahead *look, struct odds const *odds,
                         struct candidate candidate, double floor);

void lookahead_free (struct lookahead *look);

#endif
