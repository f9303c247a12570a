/* slowest SEED COUNT: play COUNT classic expert games with the best effort.
   Print the processor time of the slowest in milliseconds, and its seed.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "robot/deal.h"
#include "robot/robot.h"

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
  struct robot robot = robot_make ();
  cell_id const first
      = robot_first_cell (&robot, &game.view, START_SAFE, EFFORT_BEST);
  uint64_t seed = strtoull (argv[1], NULL, 10);
  uint64_t slowest_seed = seed;
  clock_t slowest = 0;
  for (long left = strtol (argv[2], NULL, 10); left > 0; left--, seed++)
    {
      clock_t const start = clock ();
      game_restart (&game);
      deal_layout (&game, START_SAFE, first, seed);
      robot_begin (&robot, &game, first);
      robot_finish (&robot, &game, EFFORT_BEST);
      clock_t const spent = clock () - start;
      if (spent > slowest)
        {
          slowest = spent;
          slowest_seed = seed;
        }
    }
  printf ("%.3f %ju\n", 1000.0 * (double) slowest / CLOCKS_PER_SEC,
          (uintmax_t) slowest_seed);
  robot_free (&robot);
  game_free (&game);
  return 0;
}
