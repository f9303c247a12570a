/* A player that remembers guesses plays as one that asks each time, even if
   the board and the effort change under it.  */

#include <config.h>

#include <string.h>

#include "../check.h"
#include "deal/deal.h"
#include "player/player.h"

static void
check_game (struct player *player, struct grid const *grid, int32_t mines,
            enum effort effort, uint64_t seed)
{
  cell_id const first = grid_cell (grid, 1, 1);
  struct game game = game_make (grid, mines);
  CHECK (deal_layout (&game, START_SAFE, first, seed) == DEAL_DONE);

  player_start (player, &game.layout, first);
  int32_t guesses = player_finish (player, effort);
  struct view end = view_clone (&player->view);
  player_start (player, &game.layout, first);
  for (; player_status (player) == GAME_PLAYING; guesses--)
    player_guess (player, solver_guess (player->solver, effort));
  CHECK (guesses == 0);
  CHECK (memcmp (end.faces, player->view.faces, grid_extent (grid)) == 0);

  view_free (&end);
  game_free (&game);
}

int
main (void)
{
  struct player player = { 0 };
  for (uint64_t seed = 0; seed < 400; seed++)
    {
      struct grid const grid = grid_make (seed % 2 ? 8 : 11, 9);
      check_game (&player, &grid, seed % 3 ? 12 : 20,
                  seed % 5 ? EFFORT_FAST : EFFORT_BEST, seed);
    }
  player_free (&player);
  return 0;
}
