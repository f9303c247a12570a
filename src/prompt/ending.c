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

void
ending_foretell (struct session const *session, struct reply *reply)
{
  struct match const *match = &session->match;
  /* The plain game, which a script may be reading, gets no such remark. */
  if ((session->explains_loss || match_is_assisted (match))
      && match->game.opened > 0 && match_awaits_finish (match))
    say (reply->out,
         _ ("There are as many flags as mines; type a to open the rest."));
}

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
  if (!session->explains_loss)
    return;

  reply->backdrop = BACKDROP_EXCERPT;
  reply->spotlight.subject = session->blast;

  say (reply->out, _ ("The mine was at row %d, column %d."),
       ROW_COLUMN (&match->game.view.grid, session->blast));
  coach_blast (session, reply, match->events.items[match->events.length - 1]);
  redeal_say (reply->out, match, false);
  if (session->autosave.finished && !session->stays)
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
  if (match->game.status == GAME_WON && session->explains_loss)
    redeal_say (reply->out, match, false);
  if (best)
    say (reply->out, _ ("That is your best time on a board of this size."));
  if (resumable)
    say (reply->out, _ ("The end of this game could not be stored; --resume "
                        "goes on from before it."));
  if (session->stays)
    ending_offer (reply->out);
  ending_uncover (session);
}

void
ending_uncover (struct session *session)
{
  struct game *game = &session->match.game;
  if (game->status == GAME_LOST && session->stays && !session->revealed)
    game_show_mine (game, session->blast);
  else
    game_expose (game);
}

void
ending_offer (FILE *out)
{
  say (out, _ ("Type g for a new game, r to retry, v to review, b to see all, "
               "or q to quit."));
}
