/* The other cells that the numbers of a proof settle.  */

#include <config.h>

#include "solver/proof/search.h"

#include <stdlib.h>

#include "solver/proof/clues.h"

static bool
is_certain (struct solved const *solved, cell_id cell)
{
  enum cell_status const status = status_of (solved, cell);
  return status == STATUS_SAFE || status == STATUS_MINE;
}

static struct settled *
list_for (struct proof *proof, struct solved const *solved, cell_id cell)
{
  return status_of (solved, cell) == STATUS_MINE ? &proof->also_mines
                                                 : &proof->also_safe;
}

static void
add (struct proof *proof, struct solved const *solved, cell_id cell)
{
  struct settled *list = list_for (proof, solved, cell);
  list->cells[list->count++] = cell;
}

/* With the total, the cells that CLUES do not touch all fare alike.  */
static void
find_with_total (struct proof *proof, struct solved const *solved,
                 struct clues const *clues)
{
  cell_id untouched[FEW_UNTOUCHED];
  int32_t count = 0;
  for (cell_id cell = 0; cell < grid_extent (&solved->view->grid); cell++)
    if (evidence_in_play (solved, cell)
        && !cells_include (clues->cells, clues->cell_count, cell)
        && count++ < FEW_UNTOUCHED)
      untouched[count - 1] = cell;

  struct targets cells = { 0 };
  for (int i = 1; i < clues->cell_count; i++)
    if (is_certain (solved, clues->cells[i]))
      VECTOR_PUSH (cells.list, clues->cells[i]);
  if (count > 0 && is_certain (solved, untouched[0]))
    VECTOR_PUSH (cells.list, untouched[0]);
  cases_keep_settled (proof, solved, &cells);

  for (idx_t i = 0; i < cells.list.length; i++)
    if (count == 0 || cells.list.items[i] != untouched[0])
      add (proof, solved, cells.list.items[i]);
    else if (count > FEW_UNTOUCHED)
      list_for (proof, solved, untouched[0])->unlisted = count;
    else
      for (int u = 0; u < count; u++)
        add (proof, solved, untouched[u]);
  free (cells.list.items);
}

void
also_find (struct proof *proof, struct solved const *solved)
{
  struct clues clues;
  clues_collect (&clues, solved, proof);
  if (proof->pattern == PATTERN_COUNT)
    find_with_total (proof, solved, &clues);
  else
    for (int i = 1; i < clues.cell_count; i++)
      if (is_certain (solved, clues.cells[i])
          && clues_prove (&clues, i,
                          status_of (solved, clues.cells[i]) == STATUS_MINE))
        add (proof, solved, clues.cells[i]);
  qsort (proof->also_safe.cells, proof->also_safe.count, sizeof (cell_id),
         grid_compare_cells);
  qsort (proof->also_mines.cells, proof->also_mines.count, sizeof (cell_id),
         grid_compare_cells);
}
