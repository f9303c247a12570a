/* What every search for a proof works with.  */

#include <config.h>

#include "solver/proof/evidence.h"

#include <stdlib.h>

#include "minmax.h"
#include "solver/deduce.h"

enum
{
  ENOUGH_TARGETS = 4000,
  MOST_CELLS_SOLVED_AGAIN = 10000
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

void
evidence_sort (struct targets *targets, struct grid const *grid, cell_id near)
{
  idx_t const count = targets->list.length;
  if (count < 2)
    return;
  struct ranked *ranked = xinmalloc (count, sizeof *ranked);
  for (idx_t i = 0; i < count; i++)
    {
      cell_id const cell = targets->list.items[i];
      int32_t const down = grid_row (grid, cell) - grid_row (grid, near);
      int32_t const right
          = grid_column (grid, cell) - grid_column (grid, near);
      ranked[i] = (struct ranked){ down * down + right * right, cell };
    }
  qsort (ranked, count, sizeof *ranked, compare_ranked);
  for (idx_t i = 0; i < count; i++)
    targets->list.items[i] = ranked[i].cell;
  free (ranked);
}

/* This looks at ever larger squares around NEAR.  */
void
evidence_gather (struct targets *targets, struct solved const *solved,
                 enum cell_status status, cell_id near, int32_t reach)
{
  struct grid const *grid = &solved->view->grid;
  int32_t const row = grid_row (grid, near);
  int32_t const column = grid_column (grid, near);
  targets->list.length = 0;
  reach = MIN (reach, MAX (grid->rows, grid->columns));
  for (int32_t radius = 0;
       radius <= reach && targets->list.length < ENOUGH_TARGETS; radius++)
    for (int32_t down = MAX (-radius, 1 - row);
         down <= MIN (radius, grid->rows - row); down++)
      for (int32_t right = -radius; right <= radius;
           right += abs (down) == radius ? 1 : 2 * radius)
        {
          cell_id const cell = grid_cell (grid, row + down, column + right);
          if (grid_contains (grid, row + down, column + right)
              && status_of (solved, cell) == status)
            VECTOR_PUSH (targets->list, cell);
        }
  evidence_sort (targets, grid, near);
}

struct cell_list
evidence_cells (struct solved const *solved, cell_id center)
{
  struct cell_list list = { 0 };
  for (int i = 0; i < NEIGHBORS; i++)
    if (evidence_in_play (solved, center + solved->view->grid.step[i]))
      list_push (&list, center + solved->view->grid.step[i]);
  return list;
}

struct cell_list
evidence_numbers (struct proof_request const *request, cell_id cell)
{
  struct solved const *solved = request->solved;
  uint8_t const *faces = solved->view->faces;
  struct cell_list list = { 0 };
  for (int d = 0; d < NEIGHBORS; d++)
    {
      cell_id const number = cell + solved->view->grid.step[d];
      if (!evidence_is_number (request, number))
        continue;
      int i = list.count++;
      for (; i > 0 && faces[list.cells[i - 1]] > faces[number]; i--)
        list.cells[i] = list.cells[i - 1];
      list.cells[i] = number;
    }
  return list;
}

/* Return a new view of SOLVED in which the given mines are in sight.  */
static struct view
view_of_givens (struct solved const *solved)
{
  struct view view = view_clone (solved->view);
  for (cell_id cell = 0; cell < grid_extent (&view.grid); cell++)
    if (status_of (solved, cell) == STATUS_GIVEN)
      view.faces[cell] = FACE_MINE;
  return view;
}

bool
evidence_needs_more_than_pairs (struct solved const *solved,
                                struct targets const *targets)
{
  if (grid_area (&solved->view->grid) > MOST_CELLS_SOLVED_AGAIN)
    return false;
  struct view view = view_of_givens (solved);
  struct knowledge known = { 0 };
  knowledge_load (&known, &view);
  deduce_all (&known);
  bool needed = true;
  for (idx_t i = 0; needed && i < targets->list.length; i++)
    needed = known.facts[targets->list.items[i]].state == STATE_UNKNOWN;
  knowledge_free (&known);
  view_free (&view);
  return needed;
}

bool
evidence_needs_total (struct solved const *solved,
                      struct targets const *targets)
{
  struct grid const *grid = &solved->view->grid;
  if (solved->view->mines == NO_TOTAL || solved->solution != SOLUTION_EXACT
      || grid_area (grid) > MOST_CELLS_SOLVED_AGAIN)
    return false;
  struct view view = view_of_givens (solved);
  view.mines = NO_TOTAL;
  struct solver *solver = solver_new ();
  bool needed = solver_solve (solver, &view) == SOLUTION_EXACT;
  for (idx_t i = 0; needed && i < targets->list.length; i++)
    needed = !solver_chance (solver, targets->list.items[i]).safe;
  solver_free (solver);
  view_free (&view);
  return needed;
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
      if (status_of (solved, cell) != STATUS_GIVEN)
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
  proof->pattern = PATTERN_COUNT;
  proof->flagged = proof->shown = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (status_of (solved, cell) == STATUS_GIVEN)
      ++*(view->faces[cell] == FACE_FLAG ? &proof->flagged : &proof->shown);
  return proof_mines_left (proof, view);
}
