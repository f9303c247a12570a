/* Showing a game at the prompt, and its end.  */

#include <config.h>

#include "prompt/session.h"

#include <stdio.h>

#include "common/clock.h"
#include "common/message.h"
#include "store/scorebook.h"
#include "text/say.h"

void
session_clock (struct session *session)
{
  int64_t const now = clock_milliseconds ();
  if (session->match.moves.length > 0)
    session->match.milliseconds += now - session->clocked;
  session->clocked = now;
}

void
session_draw (struct session const *session)
{
  struct match const *match = &session->match;
  struct rng rng = rng_make (~match->seed);
  bool const debris = match->game.status == GAME_LOST
                      && !session_has (session, TRAIT_NO_DEBRIS);
  putchar ('\n');
  render_frame (stdout, &match->game.view,
                &(struct style){ .ruler = session_has (session, TRAIT_RULER),
                                 .color = session->color,
                                 .overlay = debris ? render_debris : NULL,
                                 .context = &rng });
}

void
session_reply (struct session const *session)
{
  if (!session_has (session, TRAIT_BRIEF))
    session_draw (session);
}

static void
say_win (struct match const *match, int32_t shortest)
{
  double const seconds = (double) match->milliseconds / 1000;
  say (stdout, _ ("You cleared the board.  You win!"));
  if (match->traits & TRAIT_CHOSEN_BOARD)
    say (stdout, _ ("Time %.1f s, moves %td, 3BV %d"), seconds,
         match->moves.length, shortest);
  else
    say (stdout, _ ("Time %.1f s, moves %td, 3BV %d, seed %ju"), seconds,
         match->moves.length, shortest, (uintmax_t) match->seed);
  if (match->traits & TRAIT_PRACTICE)
    say (stdout, _ ("Slips in practice: %td"), match->slips.length);
}

void
session_finish (struct session *session)
{
  struct match *match = &session->match;
  bool const best = session->interactive
                    && !session_has (session, TRAITS_UNRANKED)
                    && scorebook_add (match);
  bool const won = match->game.status == GAME_WON;
  int32_t const shortest = won ? game_replay_shortest (&match->game) : 0;

  game_expose (&match->game);
  session_reply (session);
  if (won)
    say_win (match, shortest);
  else
    {
      say (stdout, _ ("KA-BOOOOOOM"));
      say (stdout, _ ("You hit a mine."));
    }
  if (best)
    say (stdout, _ ("That is your best time on this board."));
}
