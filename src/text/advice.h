/* The solver's findings, in sentences.  In each function, SOLVER has solved
   VIEW, exactly or by estimate.  */

#ifndef TEXT_ADVICE_H
#define TEXT_ADVICE_H

#include "solver/solver.h"

/* Say what SOLUTION means, unless it is exact.  */
void advice_solution (enum solution solution);

/* Name a safe cell and the reason, or else the best guess.  */
void advice_tip (struct view const *view, struct solver *solver,
                 enum effort effort);

/* Point out the first flag that is on a safe cell, if any.  */
void advice_wrong_flag (struct view const *view, struct solver const *solver);

/* Give the odds of CELL, which is not open.  */
void advice_cell (struct view const *view, struct solver const *solver,
                  cell_id cell);

/* Give the odds of the whole board in a few words.  */
void advice_summary (struct view const *view, struct solver const *solver);

/* Say what the odds of the MINE just hit were, and what was better.  */
void advice_hindsight (struct view const *view, struct solver *solver,
                       cell_id mine, enum effort effort);

/* An uncertain RISK in percent, such that one decimal never shows 0 or 100. */
double advice_percent (double risk);

#endif
