/* Tips, odds, and hindsight.  */

#include <config.h>

#include "prompt/coach.h"

#include "common/message.h"
#include "player/robot.h"
#include "text/advice.h"
#include "text/chart.h"
#include "text/letter-chart.h"
#include "text/say.h"
#include "text/terminal.h"
#include "text/tip.h"

static enum effort
effort_of (struct session const *session)
{
  return session_prefers (session, PREFER_FAST) ? EFFORT_FAST : EFFORT_BEST;
}

/* Whether the solver takes VIEW.  If not, say so.  */
static bool
can_consult (FILE *out, struct view const *view)
{
  if (solver_takes (&view->grid))
    return true;
  advice_solution (out, SOLUTION_TOO_LARGE);
  return false;
}

/* Solve VIEW with a new solver, and say if that gives only an estimate.  */
static struct solved
consult (FILE *out, struct view const *view)
{
  struct solved solved = { .view = view, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, view);
  advice_solution (out, solved.solution);
  return solved;
}

/* Where the player's eyes are likely to be.  */
static cell_id
last_cell (struct match const *match)
{
  for (idx_t i = match->events.length - 1; i >= 0; i--)
    if (event_has_cell (match->events.items[i].kind))
      return match->events.items[i].cell;
  return grid_cell (&match->game.view.grid, 1, 1);
}

/* If the first cell is promised and yet to be opened, say so.  */
static bool
tell_of_promise (FILE *out, struct match const *match)
{
  if (match->dealt || match->start == START_ANY)
    return false;
  say (out,
       _ ("The first cell that you open is safe, as no mine is placed yet."));
  return true;
}

void
coach_tip (struct session *session, struct reply *reply)
{
  struct view const *view = &session->match.game.view;
  if (tell_of_promise (reply->out, &session->match))
    {
      struct robot robot = robot_make ();
      cell_id const cell = robot_first_cell (
          &robot, view, session->match.start, effort_of (session));
      robot_free (&robot);
      say (reply->out, _ ("Row %d, column %d is a good start."),
           ROW_COLUMN (&view->grid, cell));
    }
  else
    {
      if (!can_consult (reply->out, view))
        return;
      struct solved const solved = consult (reply->out, view);
      reply->spotlight
          = tip_say (reply->out, &solved, last_cell (&session->match),
                     effort_of (session));
      reply->backdrop = BACKDROP_EXCERPT;
      solver_free (solved.solver);
    }
  session_apply (session, EVENT_ADVICE, NO_CELL, NULL);
}

static void
show_all_odds (struct session const *session, struct reply *reply,
               struct solver const *solver)
{
  struct view const *view = &session->match.game.view;
  struct terminal const terminal = terminal_measure ();
  reply->backdrop = BACKDROP_OPTIONAL;
  if (session_prefers (session, PREFER_BRIEF))
    advice_summary (reply->out, view, solver);
  else if (terminal.present && !chart_fits (&view->grid)
           && view->grid.columns
                  <= render_excerpt_columns (&view->grid, terminal.columns))
    letter_chart_print (reply->out, view, solver, session->color);
  else
    chart_print (reply->out, view, solver, session->color);
}

void
coach_odds (struct session *session, struct reply *reply, cell_id cell)
{
  struct view const *view = &session->match.game.view;
  if (face_is_open (view->faces[cell]))
    {
      say (reply->out,
           _ ("Row %d, column %d is already open; choose a hidden cell."),
           ROW_COLUMN (&view->grid, cell));
      return;
    }
  if (!tell_of_promise (reply->out, &session->match))
    {
      if (!can_consult (reply->out, view))
        return;
      struct solved const solved = consult (reply->out, view);
      if (cell == NO_CELL)
        show_all_odds (session, reply, solved.solver);
      else
        advice_cell (reply->out, view, solved.solver, cell);
      solver_free (solved.solver);
    }
  session_apply (session, EVENT_ADVICE, NO_CELL, NULL);
}

void
coach_slip (struct session const *session, struct reply *reply,
            struct blast const *blast)
{
  struct view const *view = &session->match.game.view;
  reply->backdrop = BACKDROP_EXCERPT;
  reply->spotlight = (struct spotlight){ .subject = blast->mine };
  advice_misleading_flags (reply->out, &view->grid, blast->wrong_flags,
                           blast->wrong_count);
  if (!can_consult (reply->out, view))
    return;

  struct view seen = view_clone (view);
  seen.faces[blast->mine] = FACE_HIDDEN;
  struct solved const solved = consult (reply->out, &seen);
  reply->spotlight = advice_odds_were (reply->out, &solved, blast->mine);
  struct spotlight better = { .subject = NO_CELL };
  if (blast->midway)
    advice_take_off (reply->out, &seen.grid, blast->wrong_flags[0]);
  else
    better = advice_better (reply->out, &solved, blast->mine,
                            blast->wrong_count == 0, MAX_SIDE,
                            effort_of (session));
  for (int i = 0; i < better.count && reply->spotlight.count < MAX_EVIDENCE;
       i++)
    reply->spotlight.evidence[reply->spotlight.count++] = better.evidence[i];
  solver_free (solved.solver);
  view_free (&seen);
}

void
coach_loss (struct session const *session, FILE *out,
            struct blast const *blast)
{
  struct view const *view = &session->match.game.view;
  advice_misleading_flags (out, &view->grid, blast->wrong_flags,
                           blast->wrong_count);
  if (!can_consult (out, view))
    return;
  struct solved const solved = consult (out, view);
  advice_in_short (out, &solved, blast->mine);
  solver_free (solved.solver);
}
