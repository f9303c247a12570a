/* The end of a game at the prompt, and the commands that follow it.  */

#include <config.h>

#include "prompt/postgame.h"

#include "board/measure.h"
#include "common/message.h"
#include "deal/deal.h"
#include "prompt/coach.h"
#include "prompt/command-help.h"
#include "store/scorebook.h"
#include "text/lines.h"
#include "text/redeal.h"
#include "text/report/review.h"

void
postgame_foretell (struct session *session, struct reply *reply)
{
  struct match const *match = &session->match;
  bool const moved = match->moves > session->foretold_at;
  session->foretold_at = match->moves;
  /* The plain game, which a script may be reading, gets no such remark. */
  if (moved && (session->explains_loss || match_is_assisted (match))
      && match->game.opened > 0 && match_awaits_finish (match))
    say (reply->out,
         _ ("There are as many flags as mines; type a to open the rest."));
}

static void
tell_win (FILE *out, struct session const *session)
{
  struct match const *match = &session->match;
  double const seconds = (double) match->milliseconds / 1000;
  int32_t const shortest = measure_game (&match->game).three_bv;
  say (out, _ ("You cleared the board.  You win!"));
  /* On a terminal the seed comes with the command that deals it.  */
  if (match->past[PAST_CHOSEN_BOARD] || session->explains_loss)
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
  if (session->explains_loss)
    redeal_say (out, match, &session->configured, true);
}

static void
tell_loss (struct session *session, struct reply *reply)
{
  say (reply->out, _ ("KA-BOOOOOOM"));
  say (reply->out, _ ("You hit a mine."));
  if (!session->explains_loss)
    return;

  coach_loss (session, reply);
  /* Under --stay, r and h do the rest.  */
  if (session->stays)
    return;
  if (session->autosave.finished
      && solver_takes (&session->match.game.view.grid))
    say (reply->out, _ ("mineswip --review grades each move; mineswip --retry "
                        "takes the last one back."));
  redeal_say (reply->out, &session->match, &session->configured, false);
}

/* Uncover the board, or while a retry may follow only the mine that lost it.
 */
static void
uncover (struct session *session)
{
  struct game *game = &session->match.game;
  if (game->status == GAME_LOST && session->stays && !session->revealed)
    game_show_mine (game, session->blast);
  else
    game_expose (game);
}

void
postgame_offer (FILE *out)
{
  say (out, _ ("Type g (new game), r (retry), v (review), d (drills), h "
               "(help) or q (quit)."));
}

void
postgame_begin (struct session *session, struct reply *reply)
{
  struct match *match = &session->match;
  /* A game whose end was not stored will end again, and count then. */
  bool const resumable = autosave_is_resumable (&session->autosave);
  bool const best = session->autosave.finished && match_is_ranked (match)
                    && scorebook_is_best (match);
  if (match->game.status == GAME_WON)
    tell_win (reply->out, session);
  else
    tell_loss (session, reply);
  if (best)
    say (reply->out, _ ("That is your best time for this kind of game."));
  if (resumable)
    say (reply->out, _ ("The end of this game could not be stored; --resume "
                        "goes on from before it."));
  if (session->stays)
    postgame_offer (reply->out);
  uncover (session);
}

bool
postgame_claims (struct session const *session, struct command const *command)
{
  enum verb const verb = command->verb;
  return verb_follows_game (verb)
         || (session->match.game.status != GAME_PLAYING && verb != VERB_SAVE
             && verb != VERB_LOOK && verb != VERB_REDRAW);
}

static void
review (struct session *session, struct reply *reply)
{
  struct match *match = &session->match;
  if (!solver_takes (&match->game.view.grid))
    {
      say (reply->out, _ ("This board is too large to review."));
      return;
    }
  struct review review = review_game (match, DETAIL_MISTAKES | DETAIL_COSTS);
  review_explain (&review, match);
  report_game (
      reply->out,
      &(struct record){ .match = *match, .clicks = match_actions (match) },
      &review,
      (struct report_style){ .color = session->color,
                             .at_prompt = true,
                             .brief
                             = session_prefers (session, PREFER_BRIEF) });
  review_free (&review);
  uncover (session);
  reply->backdrop = BACKDROP_OPTIONAL;
}

enum turn_result
postgame_take (struct session *session, struct reply *reply,
               struct command const *command)
{
  struct match const *match = &session->match;
  if (match->game.status == GAME_PLAYING && command->verb != VERB_ANOTHER)
    say (reply->out, _ ("r, v, d and b are for when this game is over."));
  else if (command->verb == VERB_RETRY && command->move > match->moves)
    say (reply->out, _ ("The last move of this game is move %td."),
         match->moves);
  else if (!verb_follows_game (command->verb) && command->verb != VERB_HELP)
    {
      say (reply->out, _ ("This game is over."));
      postgame_offer (reply->out);
    }
  else
    {
      session->retry_move = command->move;
      if (command->verb == VERB_ANOTHER || command->verb == VERB_RETRY)
        session->sequel
            = command->verb == VERB_RETRY ? SEQUEL_RETRY : SEQUEL_ANOTHER;
      else if (command->verb == VERB_DRILLS)
        session->sequel = SEQUEL_DRILLS;
      else if (command->verb == VERB_REVIEW)
        review (session, reply);
      else if (command->verb == VERB_HELP)
        {
          reply->backdrop = BACKDROP_OPTIONAL;
          static enum verb const verbs[]
              = { VERB_ANOTHER, VERB_RETRY, VERB_REVIEW, VERB_DRILLS,
                  VERB_BOARD,   VERB_SAVE,  VERB_QUIT };
          command_help_of (reply->out, verbs, sizeof verbs / sizeof *verbs);
          redeal_say (reply->out, match, &session->configured, true);
        }
      else
        {
          session->revealed = true;
          uncover (session);
          reply->backdrop = BACKDROP_ASKED;
        }
      return TURN_DONE;
    }
  return TURN_REFUSED;
}
