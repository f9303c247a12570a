/* Fuzz the reader of positions, and the solver on whatever it accepts.  */

#include <config.h>

#include <math.h>

#include "formats/position/position.h"
#include "fuzz.h"
#include "prompt/command.h"
#include "solver/proof/survey.h"

static void
check_solution (struct solver *solver, struct view const *view)
{
  double sum = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (!face_is_open (view->faces[cell]) && view->faces[cell] != FACE_BORDER)
      sum += solver_chance (solver, cell).risk;
  CHECK (view->mines == NO_TOTAL || fabs (sum - view->mines) < 1e-6);

  struct proof proof;
  if (view->mines == NO_TOTAL)
    {
      uint8_t *mentions = calloc (grid_extent (&view->grid), 1);
      CHECK (mentions);
      CHECK (!survey_prove (&proof, 1,
                            &(struct solved){ view, solver, SOLUTION_EXACT },
                            mentions)
             || rectangle_has (view->grid.shown, &view->grid, proof.cell));
      free (mentions);
    }
  proof_of_safe_cell (&proof, &(struct solved){ view, solver, SOLUTION_EXACT },
                      grid_center (&view->grid), MAX_SIDE);
  cell_id const cell = view->mines == NO_TOTAL || solver_has_safe_cell (solver)
                           ? proof.cell
                           : solver_guess (solver, EFFORT_FAST);
  CHECK (cell == NO_CELL
         || (face_is_covered (view->faces[cell])
             && !solver_chance (solver, cell).mine));
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct reader reader;
  reader_open_memory (&reader, data, size);
  struct position_reader input = { .reader = &reader,
                                   .max_cells = SOLVER_MAX_CELLS,
                                   .mines = (int32_t) (size % 8) - 1,
                                   .hidden = size % 3 ? NULL : "x.",
                                   .typed = size % 5 == 0,
                                   .quits = command_is_quit };
  struct solver *solver = solver_new ();
  do
    for (struct view view; position_read (&input, &view); view_free (&view))
      if (solver_solve (solver, &view) == SOLUTION_EXACT)
        check_solution (solver, &view);
  while (input.typed && reader_failed (&reader) && position_recover (&input));
  solver_free (solver);
  rows_free (&input);
  reader_close_checked (&reader, true);
  return 0;
}
