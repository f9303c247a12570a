/* Choosing among the proofs that the patterns find.  */

#include <config.h>

#include "solver/proof/proof.h"

#include <stdlib.h>

#include "solver/proof/search.h"
#include "solver/proof/steps.h"

enum
{
  /* An earlier pattern is worth so many more steps of a long proof.  */
  DETOUR = 2
};

/* Answer REQUEST in MOST steps by the first pattern from FIRST to LAST that
   can.  Those known by sight show nothing that 1-2 does not.  */
static bool
find_first (struct proof *proof, struct proof_request request, int most,
            enum pattern first, enum pattern last)
{
  request.most = most;
  for (enum pattern pattern = first;
       pattern <= last && request.targets->list.length > 0; pattern++)
    if (!pattern_is_by_sight (pattern)
        && pattern_find (pattern, proof, &request))
      return true;
  return false;
}

/* Answer REQUEST, which has a target, where numbers alone were not seen to. */
static void
find_by_count (struct proof *proof, struct proof_request request)
{
  if (find_first (proof, request, MAX_PROOF_STEPS, PATTERN_COUNT,
                  PATTERN_COUNT))
    return;
  evidence_begin_proof (proof, request.solved, PROOF_UNEXPLAINED,
                        request.targets->list.items[0]);
  proof->pattern = PATTERN_CASES;
  if (request.solved->view->mines != NO_TOTAL
      && !cases_numbers_suffice (request.solved, proof->cell))
    evidence_cite_total (proof, request.solved);
}

/* Tell the cell of PROOF by sight if that can be done, and add the rest.  */
static void
finish (struct proof *proof, struct solved const *solved)
{
  cell_id cell = proof->cell;
  struct proof_request const request
      = { .solved = solved, .targets = &(struct targets){ { &cell, 1, 1 } } };
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    if (pattern_is_by_sight (pattern)
        && pattern_find (pattern, proof, &request))
      break;
  steps_polish (proof, solved);
  also_find (proof, solved);
}

/* Answer REQUEST without a supposition or the total.  */
static bool
find_steps (struct proof *proof, struct proof_request request)
{
  if (find_first (proof, request, SHORT_PROOF, PATTERN_SINGLE, PATTERN_CHAIN))
    return true;
  bool const chained = find_first (proof, request, MAX_PROOF_STEPS,
                                   PATTERN_CHAIN, PATTERN_CHAIN);
  /* A search that must fail is the slowest.  */
  if (!request.numbers
      && evidence_needs_more_than_pairs (request.solved, request.targets))
    return chained;
  return find_first (proof, request,
                     chained ? proof->step_count + DETOUR : MAX_PROOF_STEPS,
                     PATTERN_SINGLE, PATTERN_1_2)
         || chained;
}

/* If the cell of PROOF has steps that take only some of its numbers, put those
   in its place, though their pattern be harder.  Return whether it has.  */
static bool
drop_number (struct proof *proof, struct solved const *solved)
{
  cell_id cell = proof->cell;
  int const count = proof->number_count - 1;
  for (int skip = 0; count > 1 && skip <= count; skip++)
    {
      cell_id rest[MAX_PROOF_NUMBERS];
      for (int i = 0; i < count; i++)
        rest[i] = proof->numbers[i + (i >= skip)];
      if (find_steps (
              proof,
              (struct proof_request){
                  .solved = solved,
                  .targets = &(struct targets){ { &cell, 1, 1 } },
                  .numbers = &(struct targets){ { rest, count, count } } }))
        return true;
    }
  return false;
}

void
proof_of_any (struct proof *proof, struct solved const *solved,
              struct targets const *targets)
{
  struct proof_request const request
      = { .solved = solved, .targets = targets };
  if (targets->list.length == 0)
    {
      *proof = (struct proof){ .kind = PROOF_NONE };
      return;
    }
  if (find_steps (proof, request))
    while (drop_number (proof, solved))
      continue;
  else if (!pattern_find (PATTERN_CASES, proof, &request))
    find_by_count (proof, request);
  finish (proof, solved);
}

void
proof_of_safe_cell (struct proof *proof, struct solved const *solved,
                    cell_id near, int32_t reach)
{
  struct targets targets = { 0 };
  evidence_gather (&targets, solved, STATUS_SAFE, near, reach);
  proof_of_any (proof, solved, &targets);
  free (targets.list.items);
}

void
proof_of_cell (struct proof *proof, struct solved const *solved, cell_id cell)
{
  struct chance const chance = solver_chance (solved->solver, cell);
  struct targets const targets = { { &cell, chance.safe || chance.mine, 1 } };
  if (status_of (solved, cell) != STATUS_GIVEN)
    {
      proof_of_any (proof, solved, &targets);
      return;
    }
  struct view view = view_clone (solved->view);
  view.faces[cell] = FACE_HIDDEN;
  proof_of_any (proof,
                &(struct solved){ &view, solved->solver, solved->solution },
                &targets);
  view_free (&view);
}

/* Fill MINES with the unmarked ones whose flags would shorten PROOF.  */
static void
list_useful_mines (struct targets *mines, struct solved const *solved,
                   struct proof const *proof)
{
  bool const stepwise = proof->kind == PROOF_STEPS;
  for (int n = 0; n < (stepwise ? proof->step_count : proof->number_count);
       n++)
    {
      struct cell_list const cells
          = stepwise ? proof->steps[n].known
                     : evidence_cells (solved, proof->numbers[n]);
      for (int i = 0; i < cells.count; i++)
        if (status_of (solved, cells.cells[i]) == STATUS_MINE)
          VECTOR_PUSH (mines->list, cells.cells[i]);
    }
}

/* Put in place of PROOF a shorter one, no harder, of a mine that it could use,
   the nearest to NEAR, if there is one.  */
static void
prefer_mine (struct proof *proof, struct solved const *solved, cell_id near)
{
  struct targets mines = { 0 };
  list_useful_mines (&mines, solved, proof);
  evidence_sort (&mines, &solved->view->grid, near);
  struct proof_request const request = { .solved = solved, .targets = &mines };
  enum pattern const hardest
      = proof->pattern < PATTERN_CHAIN ? proof->pattern : PATTERN_CHAIN;
  if (!find_first (proof, request, SHORT_PROOF, PATTERN_SINGLE, hardest)
      && proof->kind == PROOF_STEPS)
    find_first (proof, request, proof->step_count - 1, PATTERN_SINGLE,
                hardest);
  free (mines.list.items);
}

/* Find a tip by PATTERN for REQUEST, which is for any safe cell.  */
static bool
find_tip (struct proof *proof, struct proof_request request,
          enum pattern pattern, cell_id near)
{
  if (find_first (proof, request, SHORT_PROOF, pattern, pattern))
    return true;
  request.scouting = true;
  if (!find_first (proof, request, MAX_PROOF_STEPS, pattern, pattern))
    return false;
  prefer_mine (proof, request.solved, near);
  return true;
}

/* Likewise by any pattern but the count.  */
static bool
find_tip_by_numbers (struct proof *proof, struct proof_request request,
                     cell_id near)
{
  if (find_first (proof, request, SHORT_PROOF, PATTERN_SINGLE, PATTERN_SINGLE))
    return true;
  /* A search that must fail is the slowest.  */
  if (evidence_needs_total (request.solved, request.targets))
    return false;
  for (enum pattern pattern = PATTERN_SINGLE; pattern <= PATTERN_CHAIN;
       pattern++)
    if (find_tip (proof, request, pattern, near))
      return true;
  if (!pattern_find (PATTERN_CASES, proof, &request))
    return false;
  prefer_mine (proof, request.solved, near);
  return true;
}

/* Likewise by the count.  Any flag shortens such a proof, so a mine to flag
   comes before a long one.  */
static void
find_tip_by_count (struct proof *proof, struct proof_request request,
                   cell_id near)
{
  struct solved const *solved = request.solved;
  if (packing_find (proof, solved, request.targets, SHORT_PROOF))
    return;
  struct targets mines = { 0 };
  evidence_gather (&mines, solved, STATUS_MINE, near, MAX_SIDE);
  if (!find_first (
          proof, (struct proof_request){ .solved = solved, .targets = &mines },
          SHORT_PROOF, PATTERN_SINGLE, PATTERN_CHAIN))
    find_by_count (proof, request);
  free (mines.list.items);
}

void
proof_of_tip (struct proof *proof, struct solved const *solved, cell_id near)
{
  struct targets targets = { 0 };
  evidence_gather (&targets, solved, STATUS_SAFE, near, MAX_SIDE);
  if (targets.list.length > 0)
    {
      struct proof_request const request
          = { .solved = solved, .targets = &targets, .any_safe_cell = true };
      if (!find_tip_by_numbers (proof, request, near))
        find_tip_by_count (proof, request, near);
      finish (proof, solved);
    }
  else
    *proof = (struct proof){ .kind = PROOF_NONE };
  free (targets.list.items);
}
