/* How hard to think about a guess.  */

#ifndef SOLVER_EFFORT_H
#define SOLVER_EFFORT_H

enum effort
{
  EFFORT_FAST,
  EFFORT_BEST
};

#endif
