/* Advice from a new solver, as at the prompt.  */

#ifndef TESTS_PLAYER_ADVISE_H
#define TESTS_PLAYER_ADVISE_H

#include "player/advice.h"

/* The advice on CELL of VIEW, or on the best guess if that is NO_CELL.  */
static inline struct advice
advise (struct view const *view, cell_id cell)
{
  struct solver *solver = solver_new ();
  struct solved const solved = { view, solver, solver_solve (solver, view) };
  struct tip tip;
  if (cell == NO_CELL)
    tip_find (&tip, &solved, NO_CELL, EFFORT_BEST, SCOPE_ALL);
  else
    tip_about (&tip, &solved, cell, EFFORT_BEST, SCOPE_ALL);
  solver_free (solver);
  return tip.advice;
}

#endif
