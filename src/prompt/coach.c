/* Tips, odds, and hindsight.  */

#include <config.h>

#include "prompt/coach.h"

#include "minmax.h"

#include "common/message.h"
#include "player/player.h"
#include "text/board/chart.h"
#include "text/lines.h"
#include "text/proof/move-worth.h"
#include "text/proof/tip.h"
#include "text/risk.h"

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
  risk_say_solution (out, SOLUTION_TOO_LARGE);
  return false;
}

/* Solve VIEW with a new solver, and say if that gives only an estimate.  */
static struct solved
consult (FILE *out, struct view const *view)
{
  struct solved solved = { .view = view, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, view);
  risk_say_solution (out, solved.solution);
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
  struct game const *game = &match->game;
  if (!match->dealt && match->start != START_ANY)
    say (
        out,
        _ ("The first cell that you open is safe, as no mine is placed yet."));
  else if (match->rules[RULE_FAIR] && game->opened == 0
           && game->view.mines < grid_area (&game->view.grid))
    say (out, _ ("Under fair play, the first cell that you open is safe."));
  else
    return false;
  return true;
}

bool
coach_refuse_open (FILE *out, struct view const *view, cell_id cell)
{
  bool const open = face_is_open (view->faces[cell]);
  if (open)
    say (out, _ ("Row %d, column %d is already open; choose a hidden cell."),
         ROW_COLUMN (&view->grid, cell));
  return open;
}

/* Say what fair play would make of a guess at CELL; or if that is NO_CELL, of
   any guess, when SOLVER has no safe cell.  */
static void
tell_fate (FILE *out, struct session *session, struct solver const *solver,
           cell_id cell)
{
  struct view const *view = &session->match.game.view;
  bool const any = cell == NO_CELL;
  if (!session->judge || (any && solver_has_safe_cell (solver)))
    return;
  for (cell_id other = 0; cell == NO_CELL && other < grid_extent (&view->grid);
       other++)
    if (face_is_covered (view->faces[other])
        && !solver_chance (solver, other).mine)
      cell = other;

  enum fate const fate = face_is_covered (view->faces[cell])
                             ? judge_foresee (session->judge, cell)
                             : FATE_CHANCE;
  if (fate == FATE_SAFE && any)
    say (out, _ ("Under fair play this guess is free: only a provable mine "
                 "can explode."));
  else if (fate == FATE_SAFE)
    say (out, _ ("Under fair play a guess there is free: it cannot explode."));
  else if (fate == FATE_MINE)
    say (out, _ ("A guess there is needless, so under --fair=strict it would "
                 "explode."));
}

static void
note_advice (struct match *match)
{
  match_apply (
      match, (struct event){ EVENT_ADVICE, { NO_CELL }, match->milliseconds },
      NULL);
}

static void
suggest_start (FILE *out, struct session const *session)
{
  struct view const *view = &session->match.game.view;
  cell_id const cell
      = player_first_cell (view, session->match.start, effort_of (session));
  say (out, _ ("Row %d, column %d is a good start."),
       ROW_COLUMN (&view->grid, cell));
}

/* Give the tip about CELL, or if that is NO_CELL as much of the simplest as
   LEVEL says.  */
static void
advise (struct session *session, struct reply *reply, cell_id cell, int level)
{
  struct view const *view = &session->match.game.view;
  if (!tell_of_promise (reply->out, &session->match))
    {
      if (!can_consult (reply->out, view))
        return;
      struct solved const solved = consult (reply->out, view);
      cell_id const near = last_cell (&session->match);
      struct diagram *diagram = reply_diagram (reply, session_scene (session));
      /* A guess that is free has no bearing on the chance of winning.  */
      enum scope const scope
          = session->match.rules[RULE_FAIR] ? SCOPE_NO_CHANCES : SCOPE_ALL;
      struct tip tip;
      reply->focus = near;
      if (cell != NO_CELL)
        {
          tip_about (&tip, &solved, cell, effort_of (session), scope);
          tip_say_cell (reply->out, diagram, &solved, cell, &tip);
        }
      else if (level < NUDGE_TIP)
        {
          proof_of_tip (&tip.proof, &solved, near);
          nudge_say (reply->out, diagram, &tip.proof, level == NUDGE_PATTERN);
        }
      else
        {
          tip_find (&tip, &solved, near, effort_of (session), scope);
          tip_say (reply->out, diagram, &solved, &tip);
        }
      tell_fate (reply->out, session, solved.solver, cell);
      solver_free (solved.solver);
    }
  else if (cell == NO_CELL && level == NUDGE_TIP)
    suggest_start (reply->out, session);
  note_advice (&session->match);
}

void
coach_tip (struct session *session, struct reply *reply, cell_id cell)
{
  struct view const *view = &session->match.game.view;
  if (view->faces[cell] == FACE_MINE)
    say (reply->out, _ ("Row %d, column %d is a mine."),
         ROW_COLUMN (&view->grid, cell));
  else if (!coach_refuse_open (reply->out, view, cell))
    advise (session, reply, cell, NUDGE_TIP);
}

void
coach_nudge (struct session *session, struct reply *reply)
{
  idx_t const now = match_actions (&session->match);
  session->nudges = session->nudged_at == now
                        ? MIN (session->nudges + 1, NUDGE_TIP)
                        : NUDGE_NUMBERS;
  session->nudged_at = now;
  advise (session, reply, NO_CELL, session->nudges);
}

void
coach_odds (struct session *session, struct reply *reply, cell_id cell)
{
  struct view const *view = &session->match.game.view;
  if (coach_refuse_open (reply->out, view, cell))
    return;
  if (!tell_of_promise (reply->out, &session->match))
    {
      if (!can_consult (reply->out, view))
        return;
      struct solved const solved = consult (reply->out, view);
      reply->backdrop = cell == NO_CELL ? BACKDROP_OPTIONAL : BACKDROP_EXCERPT;
      reply->focus = cell;
      if (cell != NO_CELL)
        risk_say_cell (reply->out, view, solved.solver, cell);
      else if (session_prefers (session, PREFER_BRIEF))
        risk_say_summary (reply->out, view, solved.solver);
      else
        chart_print (reply->out, view, solved.solver, session->color,
                     CHART_FOR_GAME);
      tell_fate (reply->out, session, solved.solver, cell);
      solver_free (solved.solver);
    }
  note_advice (&session->match);
}

/* Say what MOVE, the last of SESSION, which hit MINE, was worth, and return
   its new hindsight.  Or say why not, and return null.  */
static struct hindsight *
look_back (struct session const *session, struct reply *reply,
           struct event move, cell_id mine, enum blunder_account account)
{
  struct match const *match = &session->match;
  struct view const *view = &match->game.view;
  reply->focus = mine;
  if (!solver_takes (&view->grid))
    say (reply->out, _ ("The mine was at row %d, column %d."),
         ROW_COLUMN (&view->grid, mine));
  if (!can_consult (reply->out, view))
    return NULL;
  struct hindsight *hindsight
      = hindsight_new (match, match->events.length - 1, move);
  worth_say (reply->out, hindsight, account);
  return hindsight;
}

/* Give the proof of HINDSIGHT with a picture of its own.  */
static void
picture_proof (FILE *out, struct scene scene,
               struct hindsight const *hindsight, enum blunder_account account)
{
  struct diagram diagram = scene_picture (scene, &hindsight->seen);
  worth_prove (out, &diagram, hindsight, account);
  diagram_clear (&diagram);
}

void
coach_slip (struct session const *session, struct reply *reply,
            struct event move, cell_id mine)
{
  enum blunder_account const account = BLUNDER_WITH_BETTER_MOVE;
  /* A slip stops its line.  */
  reply->final = true;
  struct scene const scene = session_scene (session);
  struct diagram *diagram = reply_diagram (reply, scene);
  struct hindsight *hindsight
      = look_back (session, reply, move, mine, account);
  if (!hindsight)
    return;
  /* The board can show the proof only if that is about the board as it is. */
  if (hindsight->judgement.midway || hindsight->reflagged)
    picture_proof (reply_details (reply), scene, hindsight, account);
  else
    {
      diagram->view = &hindsight->seen;
      worth_prove (reply_details (reply), diagram, hindsight, account);
    }
  diagram->subject = mine;
  hindsight_free (hindsight);
}

void
coach_loss (struct session const *session, struct reply *reply)
{
  struct match const *match = &session->match;
  reply->backdrop = BACKDROP_EXCERPT;
  struct hindsight *hindsight = look_back (
      session, reply, match->events.items[match->events.length - 1],
      session->blast, BLUNDER_MINE_ONLY);
  if (!hindsight)
    return;
  struct scene const scene = session_scene (session);
  /* Above the picture, a mere part of the debris would only mislead.  */
  if (scene.debris && hindsight->judgement.grade != GRADE_START)
    reply->focus = NO_CELL;
  picture_proof (reply_details (reply), scene, hindsight, BLUNDER_MINE_ONLY);
  hindsight_free (hindsight);
}
