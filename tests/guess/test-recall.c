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
  struct game games[2];
  for (int i = 0; i < 2; i++)
    {
      games[i] = game_make (grid, mines);
      CHECK (deal_layout (&games[i], START_SAFE, first, seed) == DEAL_DONE);
    }

  player_begin (player, &games[0], first);
  int32_t guesses = player_finish (player, &games[0], effort);
  player_begin (player, &games[1], first);
  for (; games[1].status == GAME_PLAYING; guesses--)
    player_guess (player, &games[1], solver_guess (player->solver, effort));
  CHECK (guesses == 0);
  CHECK (memcmp (games[0].view.faces, games[1].view.faces, grid_extent (grid))
         == 0);

  game_free (&games[0]);
  game_free (&games[1]);
}

int
main (void)
{
  struct player player = player_make ();
  for (uint64_t seed = 0; seed < 400; seed++)
    {
      struct grid const grid = grid_make (seed % 2 ? 8 : 11, 9);
      check_game (&player, &grid, seed % 3 ? 12 : 20,
                  seed % 5 ? EFFORT_FAST : EFFORT_BEST, seed);
    }
  player_free (&player);
  return 0;
}
