/* The commands that follow a game, where the prompt stays. */

#include <config.h>

#include "prompt/postgame.h"

#include "common/message.h"
#include "prompt/ending.h"
#include "text/report.h"
#include "text/say.h"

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
  if (!judge_takes (&match->game.view.grid))
    {
      say (reply->out, _ ("This board is too large to review."));
      return;
    }
  struct review const review = review_game (match);
  report_game (
      reply->out,
      &(struct record){ .match = *match, .clicks = match_actions (match) },
      &review,
      (struct report_style){ session->color, true,
                             session_prefers (session, PREFER_BRIEF), NULL });
  ending_uncover (session);
  reply->backdrop = BACKDROP_OPTIONAL;
}

enum turn_result
postgame_take (struct session *session, struct reply *reply,
               struct command const *command)
{
  struct match const *match = &session->match;
  if (match->game.status == GAME_PLAYING)
    say (reply->out, _ ("g, r, v and b are for when this game is over."));
  else if (command->verb == VERB_RETRY && command->move > match->moves)
    say (reply->out, _ ("The last move of this game is move %td."),
         match->moves);
  else if (!verb_follows_game (command->verb) && command->verb != VERB_HELP)
    {
      say (reply->out, _ ("This game is over."));
      ending_offer (reply->out);
    }
  else
    {
      session->retry_move = command->move;
      if (command->verb == VERB_ANOTHER || command->verb == VERB_RETRY)
        session->sequel
            = command->verb == VERB_RETRY ? SEQUEL_RETRY : SEQUEL_ANOTHER;
      else if (command->verb == VERB_REVIEW)
        review (session, reply);
      else if (command->verb == VERB_HELP)
        {
          reply->backdrop = BACKDROP_OPTIONAL;
          static enum verb const verbs[]
              = { VERB_ANOTHER, VERB_RETRY, VERB_REVIEW,
                  VERB_BOARD,   VERB_SAVE,  VERB_QUIT };
          command_help_of (reply->out, verbs, sizeof verbs / sizeof *verbs);
        }
      else
        {
          session->revealed = true;
          ending_uncover (session);
          reply->backdrop = BACKDROP_ASKED;
        }
      return TURN_DONE;
    }
  return TURN_REFUSED;
}
