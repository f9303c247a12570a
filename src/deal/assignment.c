/* Playing one game of a series.  */

#include <config.h>

#include "deal/assignment.h"

struct outcome
assignment_play (struct assignment const *assignment, uint64_t index,
                 struct robot *robot, struct game *game)
{
  struct outcome outcome
      = { DEAL_DONE, false,
          assignment->start == START_ANY && game->view.mines > 0 };
  game_restart (game);
  if (!assignment->dealt)
    outcome.deal = deal_layout (game, assignment->start, assignment->first,
                                assignment->seed + index);
  if (outcome.deal == DEAL_DONE)
    {
      robot_begin (robot, game, assignment->first);
      outcome.guesses += robot_finish (robot, game, assignment->effort);
      outcome.won = game->status == GAME_WON;
    }
  return outcome;
}
