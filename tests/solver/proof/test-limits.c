/* The search by cases goes just as far as its limits say.  */

#include <config.h>

#include <string.h>

#include "../../check.h"
#include "solver/proof/search.h"

/* As cases.c has them.  */
enum
{
  MAX_NEARBY = 48,
  MAX_CANDIDATES = 160,
  TARGETS_TRIED = 6
};

/* Solve a row of COUNT times BLOCK and then TAIL, where X is a mine in sight.
   The caller frees *VIEW.  */
static struct solved
solve_row (struct solver *solver, struct view *view, char const *block,
           int count, char const *tail, int32_t mines)
{
  int const size = (int) strlen (block);
  struct grid const grid = grid_make (1, count * size + (int) strlen (tail));
  *view = view_make (&grid, mines);
  for (int i = 0; i < grid.columns; i++)
    {
      char const *mark
          = i < count * size ? &block[i % size] : &tail[i - count * size];
      if (*mark != '.')
        view->faces[grid_cell (&grid, 1, 1 + i)]
            = *mark == 'X' ? FACE_MINE : *mark - '0';
    }
  struct solved const solved = { view, solver, solver_solve (solver, view) };
  CHECK (solved.solution == SOLUTION_EXACT);
  return solved;
}

/* In ".1.1.1" a cell takes every number to its right.  Return how many the
   best proof cites, in a row of NUMBERS, for one of the first TARGETS cells.
 */
static int
cited_in_row (struct solver *solver, int numbers, int targets)
{
  struct view view;
  struct solved const solved
      = solve_row (solver, &view, ".1", numbers, "", NO_TOTAL);
  cell_id cells[TARGETS_TRIED + 1];
  for (int i = 0; i < targets; i++)
    cells[i] = grid_cell (&view.grid, 1, 1 + 2 * i);
  struct proof proof = { .kind = PROOF_NONE };
  cases_find (&proof,
              &(struct proof_request){ .solved = &solved,
                                       .targets = &(struct targets){
                                           { cells, targets, targets } } });
  view_free (&view);
  return proof.number_count;
}

static bool
reaches_end (struct solver *solver, int numbers)
{
  struct view view;
  struct solved const solved
      = solve_row (solver, &view, ".1", numbers, "", NO_TOTAL);
  bool const reached
      = cases_numbers_suffice (&solved, grid_cell (&view.grid, 1, 1));
  view_free (&view);
  return reached;
}

/* The last cell is a mine by the total and the 1, which comes after NEEDLESS
   other numbers.  Return whether that is found.  */
static bool
finds_last_number (struct solver *solver, int needless)
{
  struct view view;
  struct solved const solved
      = solve_row (solver, &view, ".2.X", needless, ".1.X.", 3 * needless + 3);
  struct proof proof;
  proof_of_cell (&proof, &solved,
                 grid_cell (&view.grid, 1, view.grid.columns));
  CHECK (proof.mine && proof.pattern == PATTERN_COUNT);
  CHECK (proof.number_count == (proof.kind != PROOF_UNEXPLAINED));
  view_free (&view);
  return proof.kind != PROOF_UNEXPLAINED;
}

/* Where the count would take too many numbers, the tip is a mine to flag.  */
static void
check_tip_past_limit (struct solver *solver)
{
  struct view view;
  int const blocks = MAX_PROOF_NUMBERS + 1;
  struct solved const solved
      = solve_row (solver, &view, ".2.X", blocks, ".", 3 * blocks);
  struct proof proof;
  proof_of_tip (&proof, &solved, grid_cell (&view.grid, 1, 1));
  CHECK (proof.mine && proof.kind == PROOF_STEPS && proof.step_count == 1);
  view_free (&view);
}

int
main (void)
{
  struct solver *solver = solver_new ();
  CHECK (cited_in_row (solver, MAX_PROOF_NUMBERS, 1) == MAX_PROOF_NUMBERS);
  CHECK (cited_in_row (solver, MAX_PROOF_NUMBERS + 1, 1) == 0);
  CHECK (cited_in_row (solver, TARGETS_TRIED + 2, TARGETS_TRIED + 1) == 3);
  CHECK (reaches_end (solver, MAX_NEARBY));
  CHECK (!reaches_end (solver, MAX_NEARBY + 1));
  CHECK (finds_last_number (solver, MAX_CANDIDATES - 1));
  CHECK (!finds_last_number (solver, MAX_CANDIDATES));
  check_tip_past_limit (solver);
  solver_free (solver);
  return 0;
}
