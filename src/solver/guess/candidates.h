/* The few cells that are worth a closer look as a guess.  */

#ifndef SOLVER_GUESS_CANDIDATES_H
#define SOLVER_GUESS_CANDIDATES_H

#include "solver/guess/strategy.h"
#include "solver/odds.h"

enum
{
  MAX_CANDIDATES = 24
};

struct candidate
{
  cell_id cell;
  double safety;
};

/* Safest first.  */
struct candidates
{
  int count;
  struct candidate list[MAX_CANDIDATES];
};

/* Whether CELL plainly can show only one number, and so tell nothing.  */
bool cell_is_dead (struct knowledge const *known, cell_id cell);

/* Choose among the living cells of ENGINE's position, which has ODDS.  */
void candidates_find (struct candidates *found, struct engine *engine,
                      struct odds const *odds, struct breadth breadth);

#endif
