/* A ledger whose total moves far from the one that it was tilted for, and to
   where it settles cells.  Games seldom do either while much is unknown.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "judge/ledger.h"
#include "solver/deduce.h"
#include "solver/solver.h"

enum
{
  BLOCKS = 1000,
  OUTSIDE = 9000
};

static void
check_risks (struct ledger *ledger, struct view const *view)
{
  struct solver *solver = solver_new ();
  CHECK (solver_solve (solver, view) == SOLUTION_EXACT);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell += 13)
    if (face_is_covered (view->faces[cell]))
      CHECK (
          fabs (ledger_risk (ledger, cell) - solver_chance (solver, cell).risk)
          < 1e-12);
  solver_free (solver);
}

int
main (void)
{
  static int32_t const spares[]
      = { 5000, 5020, 5300, 8999, 1001, 8999, 0, 1000, 9000, 10000, 3000 };
  struct view view = long_row (BLOCKS, 0, OUTSIDE);
  struct knowledge pupil = { 0 };
  struct engine engine;
  struct ledger ledger = { .engine = &engine, .pupil = &pupil };
  knowledge_load (&pupil, &view);
  engine_init (&engine);
  engine_load (&engine, &view);
  CHECK (deduce_all (&engine.known) == NO_CELL);

  for (size_t i = 0; i < sizeof spares / sizeof *spares; i++)
    {
      view.mines = 2 * BLOCKS + spares[i];
      engine.known.mines_left = BLOCKS + spares[i];
      CHECK (ledger_update (&ledger));
      bool const balanced = ledger_balance (&ledger);
      CHECK (balanced == (BLOCKS < spares[i] && spares[i] < OUTSIDE));
      if (balanced)
        check_risks (&ledger, &view);
    }

  ledger_free (&ledger);
  engine_free (&engine);
  knowledge_free (&pupil);
  view_free (&view);
  return 0;
}
