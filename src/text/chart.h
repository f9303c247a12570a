/* Drawing the odds of every cell.  */

#ifndef TEXT_CHART_H
#define TEXT_CHART_H

#include "solver/solver.h"

/* Draw VIEW, which SOLVER has solved, with its key.  */
void chart_print (struct view const *view, struct solver const *solver,
                  bool color);

#endif
