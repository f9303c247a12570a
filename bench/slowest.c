/* slowest SEED COUNT: play COUNT classic expert games with the best effort.
   Print the processor time of the slowest in milliseconds, and its seed.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "deal/deal.h"
#include "player/player.h"

int
main (int argc, char **argv)
{
  if (argc != 3)
    {
      fputs ("Usage: slowest SEED COUNT\n", stderr);
      return EXIT_FAILURE;
    }

  struct grid const grid = grid_make (16, 30);
  struct game game = game_make (&grid, 99);
  struct player player = { 0 };
  cell_id const first
      = player_first_cell (&game.view, START_SAFE, EFFORT_BEST);
  uint64_t const seed = strtoull (argv[1], NULL, 10);
  uint64_t const games = strtoull (argv[2], NULL, 10);

  uint64_t slowest_seed = seed;
  clock_t slowest = 0;
  for (uint64_t i = 0; i < games; i++)
    {
      clock_t const start = clock ();
      deal_layout (&game, START_SAFE, first, seed + i);
      player_start (&player, &game.layout, first);
      player_finish (&player, EFFORT_BEST);
      clock_t const spent = clock () - start;
      if (spent > slowest)
        {
          slowest = spent;
          slowest_seed = seed + i;
        }
    }
  printf ("%.3f %ju\n", 1000.0 * (double) slowest / CLOCKS_PER_SEC,
          (uintmax_t) slowest_seed);
  player_free (&player);
  game_free (&game);
  return 0;
}
