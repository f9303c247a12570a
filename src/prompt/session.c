/* A game in progress at the prompt.  */

#include <config.h>

#include "prompt/session.h"

#include <time.h>

#include "prompt/stopwatch.h"

struct scene
session_scene (struct session const *session)
{
  struct game const *game = &session->match.game;
  return (struct scene){
    .view = &game->view,
    .color = session->color,
    .ruler = session_prefers (session, PREFER_RULER),
    .brief = session_prefers (session, PREFER_BRIEF),
    .counted = session_prefers (session, PREFER_COUNTER),
    .over = game->status != GAME_PLAYING,
    .debris = game->status == GAME_LOST && !session->stays
              && !session_prefers (session, PREFER_NO_DEBRIS),
    .seed = ~session->match.seed,
    .blast = session->blast,
    .counter
    = { game->status == GAME_WON ? 0 : game->view.mines - game->marked,
        session->match.milliseconds / 1000 }
  };
}

void
session_clock (struct session *session)
{
  int64_t const lap = stopwatch_lap ();
  if (session->match.moves > 0 && session->match.game.status == GAME_PLAYING)
    session->match.milliseconds += lap;
}

/* A game is kept from the first move or tip typed.  One that was merely
   started must not stand before those that were played, so it is kept only if
   there is no other.  */
void
session_begin_storing (struct session *session)
{
  struct match const *match = &session->match;
  if (session->interactive)
    autosave_prepare (&session->autosave);
  session->untyped_events = match->events.length;
  session->kept = session->autosave.stream
                  || match->game.status != GAME_PLAYING
                  || (match_actions (match) > 0 && !autosave_any ());
  session_store (session);
}

void
session_store (struct session *session)
{
  struct match *match = &session->match;
  match->finished_at = match->game.status != GAME_PLAYING ? time (NULL) : 0;
  session->kept |= match_actions (match) > 0
                   && match->events.length > session->untyped_events;
  if (session->kept && session->interactive)
    autosave_update (&session->autosave, match, &session->display);
}

void
session_end (struct session *session)
{
  if (session->judge)
    judge_free (session->judge);
  session->judge = NULL;
  autosave_close (&session->autosave);
  match_free (&session->match);
}
