/* Naming the pattern of a move.  */

#include <config.h>

#include "judge/naming.h"

#include "solver/deduce.h"

struct view
naming_view (struct view const *seen, cell_id move)
{
  struct knowledge singles = { 0 };
  knowledge_load (&singles, seen);
  deduce_singles (&singles);
  struct view view = view_clone (seen);
  for (cell_id cell = 0; cell < grid_extent (&view.grid); cell++)
    if (face_is_covered (view.faces[cell]))
      view.faces[cell]
          = cell != move && singles.facts[cell].state == STATE_MINE
                ? FACE_FLAG
                : FACE_HIDDEN;
  knowledge_free (&singles);
  return view;
}

void
naming_proof (struct proof *proof, struct solved const *solved, cell_id move)
{
  if (solver_chance (solved->solver, move).mine)
    proof_of_cell (proof, solved, move);
  else
    proof_of_safe_cell (proof, solved, move, GRADE_REACH);
}
