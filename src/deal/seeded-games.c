/* Playing one game of a series.  */

#include <config.h>

#include "deal/seeded-games.h"

#include "deal/fair.h"

/* Play GAME, which is dealt from SEED, under fair play.  A player guesses only
   where no cell is safe.  */
static void
play_fair (struct seeded_games const *series, uint64_t seed,
           struct player *player, struct game *game, struct outcome *outcome)
{
  if (layout_has_mine (&game->layout, series->first))
    fair_redraw (game, series->first, false, seed);
  player_begin (player, game, series->first);
  for (; game->status == GAME_PLAYING; outcome->guesses++)
    {
      struct wager const wager
          = { player->solution == SOLUTION_EXACT, true, true };
      cell_id const cell = player_choose (player, game, series->effort);
      outcome->unjudged += fair_fate (series->fairness, wager) != FATE_SAFE
                           || (layout_has_mine (&game->layout, cell)
                               && !fair_redraw (game, cell, false, seed));
      player_guess (player, game, cell);
    }
}

struct outcome
seeded_games_play (struct seeded_games const *series, uint64_t index,
                   struct player *player, struct game *game)
{
  uint64_t const seed = series->seed + index;
  struct outcome outcome = { .deal = DEAL_DONE };
  game_restart (game);
  if (!series->dealt)
    outcome.deal = deal_layout (game, series->start, series->first, seed);
  if (outcome.deal != DEAL_DONE)
    return outcome;

  if (series->fairness != FAIR_OFF)
    play_fair (series, series->dealt ? fair_seed (&game->layout) : seed,
               player, game, &outcome);
  else
    {
      player_begin (player, game, series->first);
      outcome.guesses = (series->start == START_ANY && game->view.mines > 0)
                        + player_finish (player, game, series->effort);
    }
  outcome.won = game->status == GAME_WON;
  return outcome;
}
