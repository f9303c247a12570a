/* Making a drill of a player's own mistake.  */

#include <config.h>

#include "drill/drill.h"

#include "judge/judge.h"

/* A larger board is too large to draw.  */
enum
{
  MAX_ROWS = 30,
  MAX_COLUMNS = 40
};

/* Whether a number around CELL has no cell to spare.  */
static bool
is_obvious_mine (struct view const *view, cell_id cell)
{
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const number = cell + view->grid.step[i];
      if (face_is_open (view->faces[number])
          && view->faces[number]
                 == view_count_around (view, number, FACE_HIDDEN)
                        + view_count_marks (view, number))
        return true;
    }
  return false;
}

/* Leave flags on VIEW, which SOLVER has solved, only where they can be proved,
   and add the obvious ones.  ASKED gets none.  */
static void
mend_flags (struct view *view, struct solver const *solver, cell_id asked)
{
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      {
        bool const flagged = cell != asked && solver_chance (solver, cell).mine
                             && (view->faces[cell] == FACE_FLAG
                                 || is_obvious_mine (view, cell));
        view->faces[cell] = flagged ? FACE_FLAG : FACE_HIDDEN;
      }
}

/* A new view of MATCH before its event INDEX, with flags for the mines in
   sight.  */
static struct view
view_before (struct match const *match, idx_t index)
{
  struct match copy = match_copy (match, index);
  struct view view = view_clone (&copy.game.view);
  match_free (&copy);
  for (cell_id cell = 0; cell < grid_extent (&view.grid); cell++)
    if (view.faces[cell] == FACE_MINE)
      view.faces[cell] = FACE_FLAG;
  return view;
}

/* Whether a reader can follow PROOF to its end.  */
static bool
is_explained (struct proof const *proof)
{
  return proof->kind != PROOF_NONE && proof->kind != PROOF_UNEXPLAINED
         && (proof->kind != PROOF_SUPPOSITION || proof->step_count > 0);
}

bool
drill_from_move (struct drill *drill, struct match const *match, idx_t index,
                 cell_id cell)
{
  struct grid const *grid = &match->game.view.grid;
  if (grid->rows < MIN_DRILL_ROWS || grid->rows > MAX_ROWS
      || grid->columns > MAX_COLUMNS || index < 0
      || index >= match->events.length
      || !grid_contains (grid, ROW_COLUMN (grid, cell)))
    return false;

  struct view view = view_before (match, index);
  struct solved solved = { .view = &view, .solver = solver_new () };
  struct proof proof = { .kind = PROOF_NONE };
  solved.solution = solver_solve (solved.solver, &view);
  /* By an estimate, a right answer could be called uncertain.  */
  if (solved.solution == SOLUTION_EXACT && face_is_covered (view.faces[cell]))
    {
      mend_flags (&view, solved.solver, cell);
      if (solver_chance (solved.solver, cell).mine)
        proof_of_cell (&proof, &solved, cell);
      else
        proof_of_safe_cell (&proof, &solved, cell, GRADE_REACH);
    }
  solver_free (solved.solver);

  if (!is_explained (&proof))
    {
      view_free (&view);
      return false;
    }
  *drill = (struct drill){ view, proof.pattern, proof.cell };
  return true;
}
