/* One move in hindsight.  It is made again on a copy of its match, so a loss,
   a slip and a review all get the same answer.  */

#include <config.h>

#include "judge/hindsight.h"

#include <stdlib.h>

static void
find_better (struct hindsight *hindsight, struct solved const *solved)
{
  cell_id const cell = hindsight->judgement.cell;
  if (hindsight->safe.kind == PROOF_NONE)
    proof_of_safe_cell (&hindsight->safe, solved, cell, GRADE_REACH);
  if (hindsight->safe.kind == PROOF_NONE)
    proof_of_safe_cell (&hindsight->safe, solved, cell, MAX_SIDE);
  if (hindsight->safe.kind == PROOF_NONE)
    hindsight->guess = solver_guess (solved->solver, EFFORT_BEST);
  if (hindsight->guess != NO_CELL)
    hindsight->guess_risk
        = solver_chance (solved->solver, hindsight->guess).risk;
}

/* Find the groundwork of HINDSIGHT, whose proofs were found for NAMING.  */
static void
find_groundwork (struct hindsight *hindsight, struct solved const *naming)
{
  struct view view = view_clone (naming->view);
  for (cell_id cell = 0; cell < grid_extent (&view.grid); cell++)
    if (view.faces[cell] == FACE_FLAG
        && hindsight->seen.faces[cell] != FACE_FLAG)
      {
        view.faces[cell] = FACE_HIDDEN;
        hindsight->unflagged++;
      }
  struct solved const solved = { &view, naming->solver, naming->solution };
  proof_add_groundwork (&hindsight->before_mine, &solved, &hindsight->mine);
  hindsight->before_safe = hindsight->before_mine;
  for (int i = 0; i < hindsight->before_safe.step_count; i++)
    hindsight->before_safe.steps[i].repeated = true;
  proof_add_groundwork (&hindsight->before_safe, &solved, &hindsight->safe);
  view_free (&view);
}

struct hindsight *
hindsight_new (struct match const *match, idx_t index, struct event event)
{
  struct hindsight *hindsight = xzalloc (sizeof *hindsight);
  struct judgement *judgement = &hindsight->judgement;
  struct match copy = match_copy (match, index);
  struct judge *judge = judge_new (&copy, DETAIL_MISTAKES);
  judge_keep_view (judge, &hindsight->seen);
  judge_apply (judge, event, NULL, judgement);
  judge_free (judge);

  /* With more memory than before, an estimated guess may turn out safe. */
  if (!hindsight->seen.faces)
    hindsight->seen = view_clone (&copy.game.view);
  match_free (&copy);
  if (judgement->grade == GRADE_SAFE || judgement_is_pure_chance (judgement))
    return hindsight;

  struct view view = naming_view (&hindsight->seen, judgement->cell);
  struct solved solved = { .view = &view, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, &hindsight->seen);
  if (judgement->grade >= GRADE_MISSED)
    naming_proof (judgement->grade == GRADE_BLUNDER ? &hindsight->mine
                                                    : &hindsight->safe,
                  &solved, judgement->cell);
  if (!judgement->midway)
    find_better (hindsight, &solved);
  find_groundwork (hindsight, &solved);
  solver_free (solved.solver);
  view_free (&view);
  return hindsight;
}

void
hindsight_free (struct hindsight *hindsight)
{
  view_free (&hindsight->seen);
  free (hindsight);
}

cell_id
hindsight_better_cell (struct hindsight const *hindsight)
{
  if (hindsight->safe.kind != PROOF_NONE)
    return hindsight->safe.cell;
  return hindsight->guess == hindsight->judgement.cell
                 && !judgement_is_compound (&hindsight->judgement)
             ? NO_CELL
             : hindsight->guess;
}
