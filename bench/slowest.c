/* slowest SEED COUNT: play COUNT classic expert games with the best effort.
   Print the processor time of the slowest in milliseconds, and its seed.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "deal/seeded-games.h"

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
  struct player player = player_make ();
  struct seeded_games const series = {
    .view = &game.view,
    .start = START_SAFE,
    .first = player_first_cell (&player, &game.view, START_SAFE, EFFORT_BEST),
    .effort = EFFORT_BEST,
    .seed = strtoull (argv[1], NULL, 10),
    .games = strtoull (argv[2], NULL, 10),
  };
  uint64_t slowest_seed = series.seed;
  clock_t slowest = 0;
  for (uint64_t i = 0; i < series.games; i++)
    {
      clock_t const start = clock ();
      seeded_games_play (&series, i, &player, &game);
      clock_t const spent = clock () - start;
      if (spent > slowest)
        {
          slowest = spent;
          slowest_seed = series.seed + i;
        }
    }
  printf ("%.3f %ju\n", 1000.0 * (double) slowest / CLOCKS_PER_SEC,
          (uintmax_t) slowest_seed);
  player_free (&player);
  game_free (&game);
  return 0;
}
