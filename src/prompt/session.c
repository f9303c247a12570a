/* A game in progress at the prompt.  */

#include <config.h>

#include "prompt/session.h"

#include "prompt/stopwatch.h"
#include "text/terminal.h"

bool
session_draws_proofs (struct session const *session)
{
  return terminal_measure ().present
         && !session_prefers (session, PREFER_BRIEF);
}

void
session_clock (struct session *session)
{
  int64_t const lap = stopwatch_lap ();
  if (session->match.moves > 0 && session->match.game.status == GAME_PLAYING)
    session->match.milliseconds += lap;
}

struct counter
session_counter (struct session const *session)
{
  struct game const *game = &session->match.game;
  return (struct counter){ game->status == GAME_WON
                               ? 0
                               : game->view.mines - game->marked,
                           session->match.milliseconds / 1000 };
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
