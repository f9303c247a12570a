/* The odds of every cell, as tab-separated values for programs.  */

#ifndef TEXT_TSV_H
#define TEXT_TSV_H

#include "solver/solver.h"

/* Print a line for each cell of VIEW that is not open.  SOLVER has just
   solved it, with the result SOLUTION.  BEST is the guess to advise, or
   NO_CELL.  */
void tsv_print (struct view const *view, struct solver const *solver,
                enum solution solution, cell_id best);

#endif
