/* Coin tosses: the 50/50s that no number will ever settle.

   In each function, ODDS are those of ENGINE's position, and RISKS has the
   same by cell.  The position is left as it was.  Once ENGINE is overdue,
   tosses go unnoticed.  */

#ifndef SOLVER_GUESS_TOSS_H
#define SOLVER_GUESS_TOSS_H

#include "solver/odds.h"

/* Return a cell that is a mine only as one side of a toss, or NO_CELL.
   Waiting cannot make such a cell safer, and opening it now may help.  */
cell_id toss_forced (struct engine *engine, struct odds const *odds,
                     double const *risks);

/* The chance of losing to a toss that surviving CELL would settle or rule
   out.  That much of CELL's risk is run whichever cell is opened.  */
double toss_relief (struct engine *engine, struct odds const *odds,
                    cell_id cell);

/* Whether turning over the COUNT settled CELLS would change neither the total
   nor the number of any other cell.  */
bool toss_flips_unseen (struct knowledge const *known, cell_id const *cells,
                        int count);

#endif
