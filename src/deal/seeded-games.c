/* Playing one game of a series.  */

#include <config.h>

#include "deal/seeded-games.h"

#include "deal/fair.h"

/* Play GAME, which is dealt from SEED, under fair play.  A robot guesses only
   where no cell is safe.  */
static void
play_fair (struct seeded_games const *series, uint64_t seed,
           struct robot *robot, struct game *game, struct outcome *outcome)
{
  if (layout_has_mine (&game->layout, series->first))
    fair_redraw (game, series->first, false, seed);
  robot_begin (robot, game, series->first);
  for (; game->status == GAME_PLAYING; outcome->guesses++)
    {
      struct wager const wager
          = { robot->solution == SOLUTION_EXACT, true, true };
      cell_id const cell = robot_choose (robot, game, series->effort);
      outcome->unjudged += fair_fate (series->fairness, wager) != FATE_SAFE
                           || (layout_has_mine (&game->layout, cell)
                               && !fair_redraw (game, cell, false, seed));
      robot_guess (robot, game, cell);
    }
}

struct outcome
seeded_games_play (struct seeded_games const *series, uint64_t index,
                   struct robot *robot, struct game *game)
{
  uint64_t const seed = series->seed + index;
  struct outcome outcome = { .deal = DEAL_DONE };
  game_restart (game);
  if (!series->dealt)
    outcome.deal = deal_layout (game, series->start, series->first, seed);
  if (outcome.deal != DEAL_DONE)
    return outcome;

  if (series->fairness != FAIR_OFF)
    play_fair (series, series->dealt ? fair_seed (&game->layout) : seed, robot,
               game, &outcome);
  else
    {
      robot_begin (robot, game, series->first);
      outcome.guesses = (series->start == START_ANY && game->view.mines > 0)
                        + robot_finish (robot, game, series->effort);
    }
  outcome.won = game->status == GAME_WON;
  return outcome;
}
