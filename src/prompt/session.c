/* A game in progress at the prompt.  */

#include <config.h>

#include "prompt/session.h"

#include "prompt/stopwatch.h"

void
session_clock (struct session *session)
{
  int64_t const lap = stopwatch_lap ();
  if (session->match.moves > 0)
    session->match.milliseconds += lap;
}

struct ruling
session_apply (struct session *session, enum event_kind kind, cell_id cell,
               struct witness const *witness)
{
  struct match *match = &session->match;
  return match_apply (
      match, (struct event){ kind, { cell }, match->milliseconds }, witness);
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
