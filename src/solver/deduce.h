/* The rules that a person uses: one number, and two numbers side by side.  */

#ifndef SOLVER_DEDUCE_H
#define SOLVER_DEDUCE_H

#include "solver/knowledge.h"

/* Apply the one-clue rule until it gives no more.  Return a clue that cannot
   be satisfied, or NO_CELL.  */
cell_id deduce_singles (struct knowledge *known);

/* Compare clues until two of them settle a cell, and return whether any did.
   The one-clue rule must have nothing left to give.  */
bool deduce_pair (struct knowledge *known);

/* Apply both rules until they give no more; otherwise as deduce_singles.  */
cell_id deduce_all (struct knowledge *known);

/* Apply the one-clue rule to CLUE, whose number was altered, and have it
   compared again.  Return whether it can be satisfied.  */
bool deduce_examine (struct knowledge *known, cell_id clue);

/* Two clues, and the cells that they do not share.  HIGH needs as many more
   mines than LOW as it has such cells, so those are MINES and LOW's SAFE.
   Without MINES it is a 1-1, and otherwise a 1-2.  */
struct clue_pair
{
  cell_id high, low;
  neighbor_set mines, safe; /* Not both empty.  */
};

struct clue_pairs
{
  VECTOR (struct clue_pair) list;
};

/* For those who choose for themselves: fill PAIRS with all that KNOWN has, in
   reading order, and settle the cells of one.  */
void deduce_list_pairs (struct knowledge const *known,
                        struct clue_pairs *pairs);
void deduce_by_pair (struct knowledge *known, struct clue_pair pair);

#endif
