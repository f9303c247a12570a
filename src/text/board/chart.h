/* Drawing the odds of every cell.  */

#ifndef TEXT_BOARD_CHART_H
#define TEXT_BOARD_CHART_H

#include <stdio.h>

#include "solver/solver.h"

enum chart_use
{
  CHART_FOR_GAME,    /* In a pipe it is drawn whole.  */
  CHART_FOR_ANALYSIS /* It leaves room on the screen for a tip.  */
};

/* Draw VIEW, which SOLVER has solved, with its key.  If that does not fit,
   draw only the parts that matter, or else one letter for each cell.  */
void chart_print (FILE *out, struct view const *view,
                  struct solver const *solver, bool color, enum chart_use use);

#endif
