/* Drawing the odds of every cell.  */

#ifndef TEXT_BOARD_CHART_H
#define TEXT_BOARD_CHART_H

#include <stdio.h>

#include "solver/solver.h"

/* Draw VIEW, which SOLVER has solved, with its key.  */
void chart_print (FILE *out, struct view const *view,
                  struct solver const *solver, bool color);

/* Likewise, but on a terminal that is too narrow for it, draw only the parts
   that have a cell left to open; or else one letter for each cell.  */
void chart_print_fitted (FILE *out, struct view const *view,
                         struct solver const *solver, bool color);

#endif
