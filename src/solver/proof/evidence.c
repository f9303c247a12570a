/* What every search for a proof works with.  */

#include <config.h>

#include "solver/proof/evidence.h"

#include <stdlib.h>

#include "minmax.h"

enum
{
  ENOUGH_TARGETS = 4000
};

struct ranked
{
  int32_t distance; /* Squared.  */
  cell_id cell;
};

static int
compare_ranked (void const *first, void const *second)
{
  struct ranked const *a = first;
  struct ranked const *b = second;
  return a->distance != b->distance ? a->distance - b->distance
                                    : a->cell - b->cell;
}

/* This looks at ever larger squares around NEAR.  */
void
evidence_gather (struct targets *targets, struct solved const *solved,
                 enum standing standing, cell_id near, int32_t reach)
{
  struct grid const *grid = &solved->view->grid;
  int32_t const row = grid_row (grid, near);
  int32_t const column = grid_column (grid, near);
  VECTOR (struct ranked) found = { 0 };
  reach = MIN (reach, MAX (grid->rows, grid->columns));
  for (int32_t radius = 0; radius <= reach && found.length < ENOUGH_TARGETS;
       radius++)
    for (int32_t down = MAX (-radius, 1 - row);
         down <= MIN (radius, grid->rows - row); down++)
      for (int32_t right = -radius; right <= radius;
           right += abs (down) == radius ? 1 : 2 * radius)
        {
          cell_id const cell = grid_cell (grid, row + down, column + right);
          if (grid_contains (grid, row + down, column + right)
              && standing_of (solved, cell) == standing)
            VECTOR_PUSH (
                found, ((struct ranked){ down * down + right * right, cell }));
        }

  if (found.length > 1)
    qsort (found.items, found.length, sizeof *found.items, compare_ranked);
  targets->list.length = 0;
  for (idx_t i = 0; i < found.length; i++)
    VECTOR_PUSH (targets->list, found.items[i].cell);
  free (found.items);
}

void
evidence_begin_proof (struct proof *proof, struct solved const *solved,
                      enum proof_kind kind, cell_id cell)
{
  *proof = (struct proof){ .kind = kind,
                           .cell = cell,
                           .mine = solver_chance (solved->solver, cell).mine };
}

void
evidence_cite (struct proof *proof, struct solved const *solved,
               cell_id number)
{
  if (cells_include (proof->numbers, proof->number_count, number))
    return;
  int need = solved->view->faces[number];
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const cell = number + solved->view->grid.step[i];
      if (standing_of (solved, cell) != STANDING_GIVEN)
        continue;
      need--;
      if (!cells_include (proof->givens, proof->given_count, cell))
        proof->givens[proof->given_count++] = cell;
    }
  proof->needs[proof->number_count] = need;
  proof->numbers[proof->number_count++] = number;
}

int32_t
evidence_cite_total (struct proof *proof, struct solved const *solved)
{
  struct view const *view = solved->view;
  proof->flagged = proof->shown = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (standing_of (solved, cell) == STANDING_GIVEN)
      ++*(view->faces[cell] == FACE_FLAG ? &proof->flagged : &proof->shown);
  return view->mines - proof->flagged - proof->shown;
}
