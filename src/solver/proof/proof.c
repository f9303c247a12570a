/* Choosing among the kinds of proof.  */

#include <config.h>

#include "solver/proof/proof.h"

#include <stdlib.h>

#include "solver/proof/cases.h"
#include "solver/proof/chain.h"
#include "solver/proof/packing.h"

/* Prove one of TARGETS, which are all safe or all mines, and not none.  */
static void
prove (struct proof *proof, struct solved const *solved,
       struct targets const *targets)
{
  cell_id const first = targets->list.items[0];
  if (!(chain_find (proof, solved, targets, 1, SHORT_PROOF)
        || (standing_of (solved, first) == STANDING_SAFE
            && packing_find (proof, solved, targets))
        || chain_find (proof, solved, targets, SHORT_PROOF + 1,
                       MAX_PROOF_STEPS)
        || cases_find (proof, solved, targets, false)
        || cases_find (proof, solved, targets, true)))
    evidence_begin_proof (proof, solved, PROOF_UNEXPLAINED, first);
}

void
proof_of_safe_cell (struct proof *proof, struct solved const *solved,
                    cell_id near, int32_t reach)
{
  struct targets targets = { 0 };
  evidence_gather (&targets, solved, STANDING_SAFE, near, reach);
  if (targets.list.length > 0)
    prove (proof, solved, &targets);
  else
    *proof = (struct proof){ .kind = PROOF_NONE };
  free (targets.list.items);
}

void
proof_of_mine (struct proof *proof, struct solved const *solved, cell_id cell)
{
  /* A flag on the cell itself must not count as given.  */
  struct view view = view_clone (solved->view);
  view.faces[cell] = FACE_HIDDEN;
  prove (proof, &(struct solved){ &view, solved->solver, solved->solution },
         &(struct targets){ { &cell, 1, 1 } });
  view_free (&view);
}

static bool
uses_total (struct proof const *proof)
{
  return proof->kind != PROOF_CHAIN && proof->kind != PROOF_CASES;
}

/* Fill MINES with the unmarked ones whose flags would shorten PROOF.  */
static void
list_useful_mines (struct targets *mines, struct solved const *solved,
                   struct proof const *proof)
{
  struct grid const *grid = &solved->view->grid;
  for (int s = 0; s < proof->step_count; s++)
    for (int i = 0; i < proof->steps[s].premises.count; i++)
      if (standing_of (solved, proof->steps[s].premises.cells[i])
          == STANDING_MINE)
        VECTOR_PUSH (mines->list, proof->steps[s].premises.cells[i]);
  for (int n = 0; proof->kind == PROOF_CASES && n < proof->number_count; n++)
    for (int i = 0; i < NEIGHBORS; i++)
      if (standing_of (solved, proof->numbers[n] + grid->step[i])
          == STANDING_MINE)
        VECTOR_PUSH (mines->list, proof->numbers[n] + grid->step[i]);
  if (uses_total (proof))
    evidence_gather (mines, solved, STANDING_MINE, proof->cell, MAX_SIDE);
}

/* A packing of more numbers is as long as a chain that is not short.  */
static bool
is_short (struct proof const *proof)
{
  if (proof->kind == PROOF_CHAIN)
    return proof->step_count <= SHORT_PROOF;
  if (proof->kind == PROOF_PACKING)
    return proof->number_count <= SHORT_PROOF;
  return proof->kind == PROOF_NONE;
}

void
proof_of_tip (struct proof *proof, struct solved const *solved, cell_id near)
{
  proof_of_safe_cell (proof, solved, near, MAX_SIDE);
  if (is_short (proof))
    return;
  struct targets mines = { 0 };
  list_useful_mines (&mines, solved, proof);
  chain_find (proof, solved, &mines, 1,
              proof->kind == PROOF_CHAIN ? proof->step_count - 1
                                         : SHORT_PROOF);
  free (mines.list.items);
}
