/* Naming the pattern of a move.

   The name must not depend on how a player uses flags.  So it comes from a
   view that has a flag on each mine that single numbers prove, and no other.
 */

#ifndef JUDGE_NAMING_H
#define JUDGE_NAMING_H

#include "solver/proof/proof.h"

enum
{
  /* A safe cell is nearby if it is within so many rows and columns.  */
  GRADE_REACH = 2
};

/* Whether CELL is in the place of a MOVE: near it, or near the cell PROVED
   that it overlooked, which may be NO_CELL.  */
static inline bool
is_in_place (struct grid const *grid, cell_id move, cell_id proved,
             cell_id cell)
{
  return grid_is_within (grid, move, GRADE_REACH, cell)
         || (proved != NO_CELL
             && grid_is_within (grid, proved, GRADE_REACH, cell));
}

/* Return that view of SEEN as a new one.  The MOVE's own cell has no flag.  */
struct view naming_view (struct view const *seen, cell_id move);

/* Store in *PROOF the one that gives a MOVE its pattern: of its cell if
   that is a provable mine, and otherwise the simplest of a safe cell nearby.
   The view of SOLVED is from naming_view.  */
void naming_proof (struct proof *proof, struct solved const *solved,
                   cell_id move);

#endif
