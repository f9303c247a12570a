/* The odds of every cell at one mark a cell, where percentages do not fit.  */

#ifndef TEXT_LETTER_CHART_H
#define TEXT_LETTER_CHART_H

#include <stdio.h>

#include "solver/solver.h"

/* Draw VIEW, which SOLVER has solved, with its key and its safest cells.  */
void letter_chart_print (FILE *out, struct view const *view,
                         struct solver const *solver, bool color);

#endif
