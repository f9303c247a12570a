/* Tips, odds and practice.  */

#include <config.h>

#include "prompt/coach.h"

#include <string.h>

#include "common/message.h"
#include "robot/robot.h"
#include "text/advice.h"
#include "text/chart.h"
#include "text/say.h"

static enum effort
effort_of (struct session const *session)
{
  return session_has (session, TRAIT_FAST) ? EFFORT_FAST : EFFORT_BEST;
}

/* What the player has seen, solved.  */
struct consultation
{
  struct view seen; /* The view, with the mines hit in practice.  */
  struct solver *solver;
  enum solution solution;
};

/* Fill in *RESULT, or say why there is no answer and return false.  */
static bool
consult (struct session *session, struct consultation *result)
{
  struct match *match = &session->match;
  struct view const *view = &match->game.view;
  if (grid_area (&view->grid) > SOLVER_MAX_CELLS)
    {
      advice_solution (stdout, SOLUTION_TOO_LARGE);
      return false;
    }

  *result
      = (struct consultation){ .seen = view_make (&view->grid, view->mines),
                               .solver = solver_new () };
  memcpy (result->seen.faces, view->faces, grid_extent (&view->grid));
  for (idx_t i = 0; i < match->slips.length; i++)
    result->seen.faces[match->slips.items[i]] = FACE_MINE;
  result->solution = solver_solve (result->solver, &result->seen);
  advice_solution (stdout, result->solution);
  match->traits |= TRAIT_ADVISED;
  return true;
}

static void
dismiss (struct consultation *consultation)
{
  view_free (&consultation->seen);
  solver_free (consultation->solver);
}

/* If the first cell is promised and yet to be opened, say so.  */
static bool
tell_of_promise (struct match *match)
{
  if (match->dealt || match->start == START_ANY)
    return false;
  say (stdout,
       _ ("The first cell that you open is safe, as no mine is placed yet."));
  match->traits |= TRAIT_ADVISED;
  return true;
}

void
coach_tip (struct session *session)
{
  struct view const *view = &session->match.game.view;
  struct consultation solved;
  session_reply (session);
  if (tell_of_promise (&session->match))
    {
      struct robot robot = robot_make ();
      cell_id const cell = robot_first_cell (
          &robot, view, session->match.start, effort_of (session));
      robot_free (&robot);
      say (stdout, _ ("Row %d, column %d is a good start."),
           ROW_COLUMN (&view->grid, cell));
    }
  else if (consult (session, &solved))
    {
      advice_tip (
          stdout,
          &(struct solved){ &solved.seen, solved.solver, solved.solution },
          grid_cell (&view->grid, 1, 1), effort_of (session));
      dismiss (&solved);
    }
}

void
coach_odds (struct session *session, cell_id cell)
{
  struct view const *view = &session->match.game.view;
  struct consultation solved;
  session_reply (session);
  if (face_is_open (view->faces[cell]))
    say (stdout,
         _ ("Row %d, column %d is already open; choose a hidden cell."),
         ROW_COLUMN (&view->grid, cell));
  else if (!tell_of_promise (&session->match) && consult (session, &solved))
    {
      if (cell != NO_CELL)
        advice_cell (stdout, &solved.seen, solved.solver, cell);
      else if (session_has (session, TRAIT_BRIEF))
        advice_summary (stdout, &solved.seen, solved.solver);
      else
        chart_print (stdout, &solved.seen, solved.solver, session->color);
      dismiss (&solved);
    }
}

void
coach_slip (struct session *session, cell_id mine)
{
  struct match *match = &session->match;
  struct consultation solved;
  session_reply (session);
  say (stdout,
       _ ("Row %d, column %d is a mine.  That move is taken back, as slip "
          "%td."),
       ROW_COLUMN (&match->game.view.grid, mine), match->slips.length + 1);
  if (consult (session, &solved))
    {
      struct solved const before
          = { &solved.seen, solved.solver, solved.solution };
      advice_odds_were (stdout, &before, mine);
      advice_better (stdout, &before, mine, true, MAX_SIDE,
                     effort_of (session));
      dismiss (&solved);
    }
  VECTOR_PUSH (match->slips, mine);
}
