/* Tips, odds and practice.  */

#include <config.h>

#include "modes/coach.h"

#include <string.h>

#include "common/message.h"
#include "robot/robot.h"
#include "text/advice.h"
#include "text/chart.h"

static enum effort
effort_of (struct session const *session)
{
  return session_has (session, TRAIT_FAST) ? EFFORT_FAST : EFFORT_BEST;
}

/* Solve what the player has seen: the view, and the mines hit in practice.
   Return a new solver, or null after saying why there is no answer.  */
static struct solver *
consult (struct session *session)
{
  struct match *match = &session->match;
  struct view const *view = &match->game.view;
  if (grid_area (&view->grid) > SOLVER_MAX_CELLS)
    {
      advice_solution (SOLUTION_TOO_LARGE);
      return NULL;
    }

  struct view seen = view_make (&view->grid, view->mines);
  memcpy (seen.faces, view->faces, grid_extent (&view->grid));
  for (idx_t i = 0; i < match->slips.length; i++)
    seen.faces[match->slips.items[i]] = FACE_MINE;
  struct solver *solver = solver_new ();
  advice_solution (solver_solve (solver, &seen));
  view_free (&seen);
  match->traits |= TRAIT_ADVISED;
  return solver;
}

/* If the first cell is promised and yet to be opened, say so.  */
static bool
tell_of_promise (struct session *session)
{
  struct match const *match = &session->match;
  if (match->dealt || match->start == START_ANY)
    return false;

  struct robot robot = robot_make ();
  cell_id const cell = robot_first_cell (&robot, &match->game.view,
                                         match->start, effort_of (session));
  robot_free (&robot);
  say (_ ("The first cell that you open is safe, as no mine is placed yet."));
  say (_ ("Row %d, column %d is a good start."),
       ROW_COLUMN (&match->game.view.grid, cell));
  session->match.traits |= TRAIT_ADVISED;
  return true;
}

void
coach_tip (struct session *session)
{
  session_reply (session);
  struct solver *solver = tell_of_promise (session) ? NULL : consult (session);
  if (!solver)
    return;
  advice_tip (&session->match.game.view, solver, effort_of (session));
  advice_wrong_flag (&session->match.game.view, solver);
  solver_free (solver);
}

void
coach_odds (struct session *session, cell_id cell)
{
  struct view const *view = &session->match.game.view;
  session_reply (session);
  if (face_is_open (view->faces[cell]))
    {
      say (_ ("Row %d, column %d is already open; choose a hidden cell."),
           ROW_COLUMN (&view->grid, cell));
      return;
    }

  struct solver *solver = tell_of_promise (session) ? NULL : consult (session);
  if (!solver)
    return;
  if (cell != NO_CELL)
    advice_cell (view, solver, cell);
  else if (session_has (session, TRAIT_BRIEF))
    advice_summary (view, solver);
  else
    chart_print (view, solver, session->color);
  solver_free (solver);
}

void
coach_slip (struct session *session, cell_id mine)
{
  struct match *match = &session->match;
  session_reply (session);
  say (_ ("Row %d, column %d is a mine.  That move is taken back, as slip "
          "%td."),
       ROW_COLUMN (&match->game.view.grid, mine), match->slips.length + 1);
  struct solver *solver = consult (session);
  if (solver)
    {
      advice_hindsight (&match->game.view, solver, mine, effort_of (session));
      solver_free (solver);
    }
  VECTOR_PUSH (match->slips, mine);
}
