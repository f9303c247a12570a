/* Searching for numbers that share no cell, and between them touch every cell
   that is not safe or given.  Their needs then add up to the mines left.  */

#include <config.h>

#include "solver/proof/search.h"

enum
{
  MAX_OWED = 64,
  BUDGET = 20000
};

struct packing
{
  struct solved const *solved;
  struct targets const *targets;
  struct proof *proof;
  int owed_count;
  cell_id owed[MAX_OWED];
  int count, most;
  cell_id numbers[MAX_PROOF_NUMBERS];
  int32_t budget;
};

static bool
is_taken (struct packing const *packing, cell_id cell)
{
  for (int i = 0; i < packing->count; i++)
    if (grid_adjacent (&packing->solved->view->grid, packing->numbers[i],
                       cell))
      return true;
  return false;
}

static bool
fits_in (struct packing const *packing, cell_id number)
{
  struct view const *view = packing->solved->view;
  bool fits = face_is_open (view->faces[number]);
  for (int i = 0; fits && i < NEIGHBORS; i++)
    {
      cell_id const cell = number + view->grid.step[i];
      fits = !evidence_in_play (packing->solved, cell)
             || !is_taken (packing, cell);
    }
  return fits;
}

/* If the numbers leave a target untouched, keep them, and ask for fewer.  */
static void
keep (struct packing *packing)
{
  for (idx_t t = 0; t < packing->targets->list.length; t++)
    if (!is_taken (packing, packing->targets->list.items[t]))
      {
        evidence_begin_proof (packing->proof, packing->solved, PROOF_PACKING,
                              packing->targets->list.items[t]);
        for (int i = 0; i < packing->count; i++)
          evidence_cite (packing->proof, packing->solved, packing->numbers[i]);
        packing->most = packing->count - 1;
        return;
      }
}

/* The owed cells before NEXT are taken.  */
static void
pack (struct packing *packing, int next)
{
  while (next < packing->owed_count && is_taken (packing, packing->owed[next]))
    next++;
  if (next == packing->owed_count)
    {
      keep (packing);
      return;
    }
  for (int i = 0; i < NEIGHBORS && packing->count < packing->most
                  && packing->budget-- > 0;
       i++)
    {
      cell_id const number
          = packing->owed[next] + packing->solved->view->grid.step[i];
      if (!fits_in (packing, number))
        continue;
      packing->numbers[packing->count++] = number;
      pack (packing, next + 1);
      packing->count--;
    }
}

bool
packing_find (struct proof *proof, struct solved const *solved,
              struct targets const *targets, int most)
{
  struct packing packing = { .solved = solved,
                             .targets = targets,
                             .proof = proof,
                             .most = most,
                             .budget = BUDGET };
  for (cell_id cell = 0; cell < grid_extent (&solved->view->grid); cell++)
    if (evidence_in_play (solved, cell)
        && status_of (solved, cell) != STATUS_SAFE)
      {
        if (packing.owed_count == MAX_OWED)
          return false;
        packing.owed[packing.owed_count++] = cell;
      }
  pack (&packing, 0);
  if (packing.most == most)
    return false;
  evidence_cite_total (proof, solved);
  return true;
}
