/* Setting up a game at the prompt: a new one, one resumed, or one retried.  */

#include <config.h>

#include "setup/begin.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "error.h"
#include "formats/record.h"
#include "setup/setup.h"
#include "solver/solver.h"
#include "store/archive.h"
#include "store/savefile.h"

static void
resume_file (struct session *session, char const *name)
{
  struct match *match = &session->match;
  if (!savefile_read (name, match, &session->display))
    exit (EXIT_FAILURE);
  if (match->game.status != GAME_PLAYING)
    error (EXIT_FAILURE, 0,
           _ ("%s: this game is over; see --review and --retry"),
           quote_file (name));
  if (session->interactive)
    autosave_adopt (&session->autosave, match);
  match->past[PAST_FROM_FILE] = true;
}

/* Exit unless MATCH can begin somewhere.  */
static void
check_any_start (struct match const *match)
{
  cell_id const corner = grid_cell (&match->game.view.grid, 1, 1);
  enum deal_result const result
      = deal_check_anywhere (&match->game.view, match->start);
  if (result != DEAL_DONE)
    setup_refuse (match, corner, result);
}

/* Place MATCH's mines for the cell FIRST, or exit.  */
static void
deal_or_exit (struct match *match, cell_id first)
{
  enum deal_result const result
      = deal_layout (&match->game, match->start, first, match->seed);
  if (result != DEAL_DONE)
    setup_refuse (match, first, result);
  match->dealt = true;
}

static bool
parse_record (struct reader *reader, void *record)
{
  return record_read (reader, record);
}

/* Take MATCH back to before MOVE, or if that is 0 to before the usual one. */
static struct beginning
go_back (struct match *match, idx_t move)
{
  struct beginning beginning = { .retried = true };
  if (move == 0)
    move = match->game.status == GAME_LOST ? match->moves : 1;
  cell_id const first
      = match->game.opened > 0 ? match_first_cell (match) : NO_CELL;
  match_retry (match, move);
  beginning.former_first = match->game.opened == 0 ? first : NO_CELL;
  return beginning;
}

static struct beginning
retry (struct session *session, struct settings const *settings,
       struct reader *input)
{
  struct match *match = &session->match;
  char *name
      = settings->files ? xstrdup (settings->files[0]) : archive_last ();
  if (!name)
    exit (EXIT_FAILURE);
  struct record record;
  setup_read (name, input, parse_record, &record);
  record_warn (name, &record.notes.cautions);
  if (record.part > 1)
    error (
        0, 0,
        _ ("%s: --retry takes the last game of this file, which is game %d"),
        quote_file (name), record.part);
  free (name);
  *match = record.match;
  session->display = record.display;

  idx_t const move = (idx_t) settings->retry_move;
  if (move > match->moves)
    usage_error (
        _ ("--retry cannot go to move %td: the game's last is move %td"), move,
        match->moves);
  return go_back (match, move);
}

/* The options given now are added to those that a game has.  */
static void
add_options (struct session *session, struct settings const *settings)
{
  struct match *match = &session->match;
  session->configured = settings->configured;
  match->deal = setup_deal;
  match->past[PAST_PIPED] |= !session->interactive;
  match_adopt (match, settings->rules);
  session->display.prefers[PREFER_FAST] &= !settings->effort_given;
  for (int i = 0; i < PREFERENCES; i++)
    session->display.prefers[i] |= settings->display.prefers[i];
}

/* Exit unless SESSION's game can have the judge that fair play needs. */
static void
appoint_judge (struct session *session)
{
  struct grid const *grid = &session->match.game.view.grid;
  if (!solver_takes (grid))
    error (EXIT_FAILURE, 0,
           _ ("fair play needs the solver, which takes boards of at most %d "
              "cells"),
           SOLVER_MAX_CELLS);
  session->judge = judge_new (&session->match, DETAIL_GRADES);
  judge_enforce (session->judge);
}

struct beginning
begin_session (struct session *session, struct settings const *settings,
               struct reader *input)
{
  struct match *match = &session->match;
  struct origins const *origins = &settings->origins;
  struct beginning beginning = { .resumed = settings->resume };
  message_locate (origins->file, origins->board);
  if (settings->retry)
    beginning = retry (session, settings, input);
  else if (settings->resume_file)
    resume_file (session, settings->resume_file);
  else if (!settings->resume)
    *match = setup_match (settings, input);
  else if (!autosave_resume (&session->autosave, match, &session->display))
    exit (EXIT_FAILURE);
  add_options (session, settings);
  message_locate (origins->file, origins->fair);
  if (match->rules[RULE_FAIR])
    appoint_judge (session);
  session->explains_loss |= match->rules[RULE_STRICT];

  message_locate (origins->file, origins->first);
  beginning.first = setup_first_cell (settings, &match->game.view.grid);
  message_locate (origins->file, origins->start);
  if (!match->dealt && beginning.first != NO_CELL)
    deal_or_exit (match, beginning.first);
  else if (!match->dealt)
    check_any_start (match);
  message_locate (NULL, 0);
  return beginning;
}

struct beginning
begin_sequel (struct session *session, struct settings const *settings)
{
  struct match next = session->match;
  struct beginning beginning = { 0 };
  if (session->sequel == SEQUEL_RETRY)
    {
      session->match = (struct match){ 0 };
      beginning = go_back (&next, session->retry_move);
    }
  else
    {
      /* A flag stops a flood only in another program's game. */
      bool rules[RULES];
      memcpy (rules, next.rules, sizeof rules);
      rules[RULE_FLAGS_STOP] = false;
      next = setup_another (&session->match.game.view, next.start);
      match_adopt (&next, rules);
      beginning.first = setup_first_cell (settings, &next.game.view.grid);
    }

  session_end (session);
  *session = (struct session){ .match = next,
                               .display = session->display,
                               .color = session->color,
                               .interactive = session->interactive,
                               .explains_loss = session->explains_loss,
                               .stays = true };
  add_options (session, settings);
  if (next.rules[RULE_FAIR])
    appoint_judge (session);
  return beginning;
}
