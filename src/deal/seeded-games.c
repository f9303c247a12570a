/* Playing one game of a series.  */

#include <config.h>

#include "deal/seeded-games.h"

struct outcome
seeded_games_play (struct seeded_games const *series, uint64_t index,
                   struct robot *robot, struct game *game)
{
  struct outcome outcome
      = { DEAL_DONE, false,
          series->start == START_ANY && game->view.mines > 0 };
  game_restart (game);
  if (!series->dealt)
    outcome.deal = deal_layout (game, series->start, series->first,
                                series->seed + index);
  if (outcome.deal == DEAL_DONE)
    {
      robot_begin (robot, game, series->first);
      outcome.guesses += robot_finish (robot, game, series->effort);
      outcome.won = game->status == GAME_WON;
    }
  return outcome;
}
