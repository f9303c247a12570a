/* One move in hindsight.  It is made again on a copy of its match, so a loss,
   a slip and a review all get the same answer.  */

#include <config.h>

#include "judge/hindsight.h"

#include <stdlib.h>

static void
find_better (struct hindsight *hindsight, struct solved const *solved)
{
  cell_id const cell = hindsight->judgement.cell;
  proof_of_safe_cell (&hindsight->safe, solved, cell, GRADE_REACH);
  if (hindsight->safe.kind == PROOF_NONE)
    proof_of_safe_cell (&hindsight->safe, solved, cell, MAX_SIDE);
  if (hindsight->safe.kind == PROOF_NONE)
    hindsight->guess = solver_guess (solved->solver, EFFORT_BEST);
  if (hindsight->guess != NO_CELL)
    hindsight->guess_risk
        = solver_chance (solved->solver, hindsight->guess).risk;
}

struct hindsight *
hindsight_new (struct match const *match, idx_t index, struct event event)
{
  struct hindsight *hindsight = xzalloc (sizeof *hindsight);
  struct judgement *judgement = &hindsight->judgement;
  struct match copy = match_copy (match, index);
  struct judge *judge = judge_new (&copy);
  judge_keep_view (judge, &hindsight->seen);
  judge_apply (judge, event, NULL, judgement);
  judge_free (judge);

  /* With more memory than before, an estimated guess may turn out safe. */
  if (!hindsight->seen.faces)
    hindsight->seen = view_clone (&copy.game.view);
  match_free (&copy);
  if (judgement->grade == GRADE_SAFE || judgement_is_pure_chance (judgement))
    return hindsight;

  struct solved solved = { .view = &hindsight->seen, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, solved.view);
  if (solver_chance (solved.solver, judgement->cell).mine)
    proof_of_cell (&hindsight->mine, &solved, judgement->cell);
  if (!judgement->midway)
    find_better (hindsight, &solved);
  solver_free (solved.solver);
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

enum pattern
hindsight_pattern (struct hindsight const *hindsight)
{
  struct proof const *proof = hindsight->mine.kind != PROOF_NONE
                                  ? &hindsight->mine
                                  : &hindsight->safe;
  return proof->kind != PROOF_NONE ? proof->pattern : PATTERNS;
}
