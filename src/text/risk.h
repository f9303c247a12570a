/* The solver's findings, in sentences.  */

#ifndef TEXT_RISK_H
#define TEXT_RISK_H

#include <stdio.h>

#include "solver/solver.h"

/* Say what SOLUTION means, unless it is exact.  */
void risk_say_solution (FILE *out, enum solution solution);

/* Give the odds of CELL, which is not open.  */
void risk_say_cell (FILE *out, struct view const *view,
                    struct solver const *solver, cell_id cell);

/* Give the odds of the whole board in a few words.  */
void risk_say_summary (FILE *out, struct view const *view,
                       struct solver const *solver);

/* An uncertain RISK in percent, such that one decimal never shows 0 or 100. */
double risk_percent (double risk);

/* Any CHANCE in percent.  One decimal of it shows 0 or 100 only for a
   certainty.  */
double chance_percent (double chance);

#endif
