/* A few proofs for a view with no total.  */

#include <config.h>

#include "solver/proof/survey.h"

#include <stdlib.h>

#include "solver/proof/search.h"

enum
{
  /* So many proofs are looked at for safe cells, and as many for mines.  */
  TRIES = 12
};

/* Drop those of the *COUNT CELLS that GRID does not show.  Return whether all
   of them stay.  */
static bool
keep_shown (cell_id *cells, int *count, struct grid const *grid)
{
  int const before = *count;
  *count = 0;
  for (int i = 0; i < before; i++)
    if (rectangle_has (grid->shown, grid, cells[i]))
      cells[(*count)++] = cells[i];
  return *count == before;
}

static bool
is_shown (struct cell_list list, struct grid const *grid)
{
  return keep_shown (list.cells, &list.count, grid);
}

/* Return whether STEP can do without the cells that GRID does not show.  Those
   that it finds safe need not be told.  */
static bool
confine_step (struct proof_step *step, struct grid const *grid)
{
  if (step->kind == STEP_SETTLE && step->bound == BOUND_AT_MOST)
    keep_shown (step->subject.cells, &step->subject.count, grid);
  return is_shown (step->subject, grid) && is_shown (step->known, grid)
         && is_shown (step->cleared, grid) && is_shown (step->elsewhere, grid);
}

/* Likewise for all of PROOF.  */
static bool
confine (struct proof *proof, struct grid const *grid)
{
  keep_shown (proof->freed.cells, &proof->freed.count, grid);
  keep_shown (proof->also_safe.cells, &proof->also_safe.count, grid);
  keep_shown (proof->also_mines.cells, &proof->also_mines.count, grid);
  for (int i = 0; i < proof->step_count; i++)
    if (!confine_step (&proof->steps[i], grid))
      return false;
  return true;
}

/* Raise to MENTION each cell that PROOF settles.  Return whether none of them
   was proved before.  */
static bool
mention_settled (uint8_t *mentions, struct proof const *proof,
                 enum mention mention)
{
  int const safe = proof->also_safe.count;
  bool fresh = true;
  for (int i = -1; i < safe + proof->also_mines.count; i++)
    {
      cell_id const cell = i < 0      ? proof->cell
                           : i < safe ? proof->also_safe.cells[i]
                                      : proof->also_mines.cells[i - safe];
      fresh &= mentions[cell] != MENTION_PROVED;
      mentions[cell] = MAX (mentions[cell], mention);
    }
  return fresh;
}

/* Have the steps of PROOF just recall the safe cells that were proved before.
 */
static void
recall_proved (struct proof *proof, uint8_t const *mentions)
{
  int count = 0;
  for (int i = 0; i < proof->step_count; i++)
    {
      struct proof_step step = proof->steps[i];
      bool const paired = step.shared.count > 0;
      bool old = step.kind == STEP_SETTLE && step.depth == 0
                 && step.bound == BOUND_AT_MOST
                 && (!paired || proof->pattern < PATTERN_CHAIN);
      for (int c = 0; c < step.subject.count; c++)
        old &= mentions[step.subject.cells[c]] == MENTION_PROVED;
      if (old)
        step.kind = STEP_RECALL;
      count -= old && paired;
      proof->steps[count++] = step;
    }
  proof->step_count = count;
}

/* Keep those of TARGETS that are shown, not mentioned, and not TRIED.  */
static void
keep_unmentioned (struct targets *targets, struct grid const *grid,
                  uint8_t const *mentions, cell_id tried)
{
  idx_t count = 0;
  for (idx_t i = 0; i < targets->list.length; i++)
    {
      cell_id const cell = targets->list.items[i];
      if (cell != tried && mentions[cell] == MENTION_NONE
          && rectangle_has (grid->shown, grid, cell))
        targets->list.items[count++] = cell;
    }
  targets->list.length = count;
}

/* Add to the COUNT PROOFS those for cells of STATUS, and return the new count.
 */
static int
prove_some (struct proof *proofs, int count, int most,
            struct solved const *solved, enum cell_status status,
            uint8_t *mentions)
{
  struct grid const *grid = &solved->view->grid;
  struct targets targets = { 0 };
  evidence_gather (&targets, solved, status, grid_center (grid), MAX_SIDE);
  keep_unmentioned (&targets, grid, mentions, NO_CELL);
  bool const required = count == 0 && targets.list.length > 0;
  for (int try = 0; try < TRIES && count < most && targets.list.length > 0;
       try++)
    {
      struct proof proof;
      proof_of_any (&proof, solved, &targets);
      if (!confine (&proof, grid))
        {
          proof.kind = PROOF_BEYOND;
          proof.step_count = 0;
          qsort (proof.numbers, proof.number_count, sizeof (cell_id),
                 grid_compare_cells);
        }
      if (proof.kind != PROOF_BEYOND
          && mention_settled (mentions, &proof, MENTION_NONE))
        {
          mention_settled (mentions, &proof, MENTION_PROVED);
          proofs[count++] = proof;
        }
      else if (required && try == 0)
        proofs[0] = proof;
      keep_unmentioned (&targets, grid, mentions, proof.cell);
    }
  free (targets.list.items);

  /* Where no proof will do, the simplest is better than none.  */
  if (required && count == 0)
    {
      recall_proved (proofs, mentions);
      mention_settled (mentions, &proofs[count++], MENTION_PROVED);
    }
  return count;
}

int
survey_prove (struct proof *proofs, int most, struct solved const *solved,
              uint8_t *mentions)
{
  int const count
      = prove_some (proofs, 0, most, solved, STATUS_SAFE, mentions);
  return prove_some (proofs, count, most, solved, STATUS_MINE, mentions);
}
