/* The end of a game at the prompt.  */

#include <config.h>

#include "prompt/ending.h"

#include "board/measure.h"
#include "common/message.h"
#include "deal/deal.h"
#include "prompt/coach.h"
#include "store/scorebook.h"
#include "text/redeal.h"
#include "text/say.h"

static void
tell_win (FILE *out, struct match const *match)
{
  double const seconds = (double) match->milliseconds / 1000;
  int32_t const shortest = measure_game (&match->game).three_bv;
  say (out, _ ("You cleared the board.  You win!"));
  if (match->past[PAST_CHOSEN_BOARD])
    say (out, _ ("Time %.1f s, moves %td, 3BV %d"), seconds, match->moves,
         shortest);
  else
    say (out, _ ("Time %.1f s, moves %td, 3BV %d, seed %ju"), seconds,
         match->moves, shortest, (uintmax_t) match->seed);
  if (match->rules[RULE_PRACTICE])
    say (out, _ ("Slips in practice: %td"), match->counts[EVENT_SLIP]);
  /* A board that one move wins is easy.  */
  if ((match->start == START_NO_GUESS || match->start == START_EASY)
      && match->moves - match->counts[EVENT_FLAG] == 1
      && deal_check_anywhere (&match->game.view, START_MEDIUM) == DEAL_DONE)
    say (out, _ ("The first move won it.  For a board that takes thought, try "
                 "--no-guess=medium."));
}

static void
tell_loss (struct session *session, struct reply *reply)
{
  struct match const *match = &session->match;
  say (reply->out, _ ("KA-BOOOOOOM"));
  say (reply->out, _ ("You hit a mine."));
  if (!session->accounts)
    return;

  reply->backdrop = BACKDROP_EXCERPT;
  reply->spotlight.subject = session->blast;

  say (reply->out, _ ("The mine was at row %d, column %d."),
       ROW_COLUMN (&match->game.view.grid, session->blast));
  coach_blast (session, reply, match->events.items[match->events.length - 1]);
  redeal_say (reply->out, match);
  if (session->autosave.finished)
    say (reply->out, _ ("mineswip --review grades each move; mineswip --retry "
                        "takes the last one back."));
}

void
ending_tell (struct session *session, struct reply *reply)
{
  struct match *match = &session->match;
  /* A game whose end was not stored will end again, and count then. */
  bool const resumable = autosave_is_resumable (&session->autosave);
  bool const best
      = !resumable && match_is_ranked (match) && scorebook_add (match);
  if (match->game.status == GAME_WON)
    tell_win (reply->out, match);
  else
    tell_loss (session, reply);
  if (match->game.status == GAME_WON && session->accounts)
    redeal_say (reply->out, match);
  if (best)
    say (reply->out, _ ("That is your best time on a board of this size."));
  if (resumable)
    say (reply->out, _ ("The end of this game could not be stored; --resume "
                        "goes on from before it."));
  game_expose (&match->game);
}
