/* Drawing the odds of every cell.  */

#ifndef TEXT_BOARD_CHART_H
#define TEXT_BOARD_CHART_H

#include <stdio.h>

#include "solver/solver.h"

/* Draw VIEW, which SOLVER has solved, with its key.  */
void chart_print (FILE *out, struct view const *view,
                  struct solver const *solver, bool color);

/* Whether that takes only one panel.  */
bool chart_fits (struct grid const *grid);

/* Where percentages do not fit: draw VIEW at one mark a cell, with its key and
   its safest cells.  */
void letter_chart_print (FILE *out, struct view const *view,
                         struct solver const *solver, bool color);

#endif
