/* Coin tosses: the 50/50s that no number will ever settle.

   Where they are given, ODDS are those of ENGINE's position, and RISKS has the
   same by cell.  The position is left as it was.  Once ENGINE is overdue,
   tosses go unnoticed.  */

#ifndef SOLVER_GUESS_TOSS_H
#define SOLVER_GUESS_TOSS_H

#include "solver/knowledge.h"
#include "solver/odds.h"

/* Return a cell that is a mine only as one side of a toss, or NO_CELL.
   Waiting cannot make such a cell safer, and opening it now may help.  */
cell_id toss_forced (struct engine *engine, struct odds const *odds,
                     double const *risks);

/* The chance of losing to a toss that surviving CELL would settle or rule
   out.  That much of CELL's risk is run whichever cell is opened.  */
double toss_relief (struct engine *engine, struct odds const *odds,
                    cell_id cell);

enum
{
  MAX_TOSS_SIDE = 32
};

/* The mines are either a cell's OWN side, or the OTHER.  Each has SIZE cells.
 */
struct toss_sides
{
  int size;
  cell_id own[MAX_TOSS_SIDE], other[MAX_TOSS_SIDE];
};

/* Whether two numbers at a time show the unknown CELL to be a 50/50 for good.
   KNOWN has settled every certain cell, and is left as it was.  */
bool toss_is_endless (struct knowledge *known, cell_id cell);

/* Likewise for CELL, which has RISK, but by all the numbers and the mine count
   together.  Store its SIDES, which are empty if it is none.  */
bool toss_find_sides (struct engine *engine, cell_id cell, double risk,
                      struct toss_sides *sides);

#endif
