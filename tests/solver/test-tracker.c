/* A tracker's odds, before and after its budget runs out.  */

#include <config.h>

#include <math.h>

#include "../check.h"
#include "solver/tracker.h"

static bool
has_risk (struct tracker *tracker, cell_id cell, double risk)
{
  struct chance const chance = tracker_chance (tracker, cell);
  return !chance.safe && !chance.mine && fabs (chance.risk - risk) < 1e-12;
}

int
main (void)
{
  /* a 1 b 1 c . . d 1, with three mines, as in the solver's README.  */
  struct grid const grid = grid_make (1, 9);
  struct view view = view_make (&grid, 3);
  cell_id const a = grid_cell (&grid, 1, 1);
  cell_id const b = a + 2;
  cell_id const outside = a + 5;
  cell_id const d = a + 7;
  view.faces[a + 1] = view.faces[b + 1] = view.faces[d + 1] = 1;

  struct knowledge proved = { 0 };
  knowledge_load (&proved, &view);
  struct tracker *tracker = tracker_new (&view, &proved);

  /* The count that passes the budget is finished.  */
  tracker_set_budget (tracker, 1);
  CHECK (tracker_solve (tracker) && !tracker_is_rough (tracker));
  CHECK (has_risk (tracker, b, 2.0 / 3));

  CHECK (!tracker_solve (tracker) && tracker_is_rough (tracker));
  CHECK (has_risk (tracker, a, 0.5) && has_risk (tracker, b, 0.5));
  CHECK (has_risk (tracker, outside, 0.4));
  CHECK (tracker_chance (tracker, d).mine);
  CHECK (!tracker_has_safe_cell (tracker));
  CHECK (fabs (tracker_least (tracker) - 0.4) < 1e-12);
  CHECK (tracker_safety (tracker, (cell_id[]){ a, outside }, 2) < 0);

  tracker_set_budget (tracker, INT64_MAX);
  CHECK (tracker_solve (tracker) && has_risk (tracker, outside, 1.0 / 3));

  tracker_free (tracker);
  knowledge_free (&proved);
  view_free (&view);
  return 0;
}
