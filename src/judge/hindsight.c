/* One move in hindsight.  It is made again on a copy of its match, so a loss,
   a slip and a review all get the same answer.  */

#include <config.h>

#include "judge/hindsight.h"

#include <stdlib.h>
#include <string.h>

static void
find_better (struct hindsight *hindsight, struct solved const *solved)
{
  cell_id const cell = hindsight->judgement.cell;
  /* A blunder's proof is that of its mine.  */
  struct proof untold = { .kind = PROOF_NONE };
  struct proof *proof = hindsight->proof.mine ? &untold : &hindsight->proof;
  if (proof->kind == PROOF_NONE)
    proof_of_safe_cell (proof, solved, cell, GRADE_REACH);
  if (proof->kind == PROOF_NONE)
    proof_of_safe_cell (proof, solved, cell, MAX_SIDE);
  hindsight->safe = proof->cell;
  struct guess const *best = &hindsight->advice.best.guess;
  if (proof->kind == PROOF_NONE)
    hindsight->guess = best->count > 0
                           ? best->cells[0]
                           : solver_guess (solved->solver, EFFORT_BEST);
  if (hindsight->guess != NO_CELL)
    hindsight->guess_risk
        = solver_chance (solved->solver, hindsight->guess).risk;
}

/* Whether PROOF would be false of the flags in SEEN.  */
static bool
needs_other_flags (struct proof const *proof, struct view const *seen)
{
  /* The count takes every flag of the board.  */
  bool needs = proof->pattern == PATTERN_COUNT;
  for (int i = 0; i < proof->given_count; i++)
    needs |= seen->faces[proof->givens[i]] == FACE_HIDDEN;
  return needs;
}

/* Give HINDSIGHT the flags of NAMING, for which its proof was found, unless
   those of the player will do.  */
static void
reflag (struct hindsight *hindsight, struct view const *naming)
{
  struct view *seen = &hindsight->seen;
  size_t const size = grid_extent (&seen->grid);
  hindsight->reflagged = needs_other_flags (&hindsight->proof, seen)
                         && memcmp (seen->faces, naming->faces, size) != 0;
  if (hindsight->reflagged)
    memcpy (seen->faces, naming->faces, size);
}

/* The number whose flags opened the cell of JUDGEMENT in SEEN, or NO_CELL.  */
static cell_id
opening_number (struct judgement const *judgement, struct view const *seen)
{
  struct event const *event = &judgement->event;
  if (!judgement->midway && event->kind != EVENT_OBVIOUS)
    return event->kind == EVENT_CHORD ? event->cell : NO_CELL;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const number = judgement->cell + seen->grid.step[i];
      if (face_is_open (seen->faces[number])
          && view_count_marks (seen, number) == seen->faces[number])
        return number;
    }
  return NO_CELL;
}

static void
find_guessed_flags (struct hindsight *hindsight, struct solver const *solver)
{
  struct view const *seen = &hindsight->seen;
  cell_id const number = opening_number (&hindsight->judgement, seen);
  for (int i = 0; number != NO_CELL && i < NEIGHBORS; i++)
    {
      cell_id const cell = number + seen->grid.step[i];
      if (seen->faces[cell] == FACE_FLAG && !solver_chance (solver, cell).mine)
        list_push (&hindsight->guessed_flags, cell);
    }
}

struct hindsight *
hindsight_new (struct match const *match, idx_t index, struct event event)
{
  struct hindsight *hindsight = xzalloc (sizeof *hindsight);
  struct judgement *judgement = &hindsight->judgement;
  struct match copy = match_copy (match, index);
  struct judge *judge = judge_new (&copy, DETAIL_MISTAKES | DETAIL_COSTS);
  judge_keep (judge, &hindsight->seen, &hindsight->advice);
  judge_apply (judge, event, NULL, judgement);
  judge_free (judge);
  match_free (&copy);
  /* The figures of one guess would mislead about a move that made several. */
  if (!judgement->has_cost)
    hindsight->advice = (struct advice){ 0 };
  if (judgement->grade <= GRADE_SAFE)
    return hindsight;

  struct view view = naming_view (&hindsight->seen, judgement->cell);
  struct solved solved = { .view = &view, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, &hindsight->seen);
  if (judgement->blast.wrong_count == 0)
    find_guessed_flags (hindsight, solved.solver);
  if (judgement->grade >= GRADE_MISSED)
    naming_proof (&hindsight->proof, &solved, judgement->cell);
  if (judgement->grade == GRADE_MISSED)
    hindsight->safe = hindsight->proof.cell;
  if (!judgement->midway && !judgement_is_pure_chance (judgement))
    find_better (hindsight, &solved);
  reflag (hindsight, &view);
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
  if (hindsight->safe != NO_CELL)
    return hindsight->safe;
  return hindsight->guess == hindsight->judgement.cell
                 && !judgement_is_compound (&hindsight->judgement)
             ? NO_CELL
             : hindsight->guess;
}
