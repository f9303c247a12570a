/* compare SIZE SEED GAMES OLD NEW [JUDGE]: print how many more games in a
   hundred the strategy NEW wins than OLD, with a 95% interval.

   NEW plays the games.  Wherever OLD would guess another cell, both guesses
   are played out by OLD.  The differences add up to NEW's gain in that game,
   without bias: each is what it is worth to follow NEW for one move more
   before turning to OLD.  A cheaper JUDGE may do the playing out instead, but
   then a guess gets no credit for what only OLD would make of it.  */

#include <config.h>

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "deal/deal.h"
#include "player/player.h"
#include "solver/guess/guess.h"
#include "tuning.h"

enum
{
  LAYOUTS = 32
};

struct comparison_of_strategies
{
  struct strategy old, new;
  struct player player;
  struct playout *playout;
  uint64_t disagreements;
};

static struct candidate
guess_by (struct solver *solver, struct strategy const *strategy)
{
  guesser_follow (solver_guesser (solver), strategy);
  cell_id const cell = solver_guess (solver, EFFORT_BEST);
  return (struct candidate){ cell, 1 - solver_chance (solver, cell).risk };
}

static double
gain_in_game (struct comparison_of_strategies *run, struct game *game,
              uint64_t seed)
{
  cell_id const first = grid_cell (&game->view.grid, 1, 1);
  double gain = 0;
  deal_layout (game, START_SAFE, first, seed);
  player_start (&run->player, &game->layout, first);
  while (player_status (&run->player) == GAME_PLAYING)
    {
      struct candidates both = { .count = 2 };
      both.list[0] = guess_by (run->player.solver, &run->old);
      both.list[1] = guess_by (run->player.solver, &run->new);
      double chances[2];
      if (both.list[0].cell != both.list[1].cell
          && run->player.solution == SOLUTION_EXACT
          && tuning_play_out (run->playout, &run->player.view, &both, LAYOUTS,
                              seed, chances))
        {
          gain += chances[1] - chances[0];
          run->disagreements++;
        }
      player_guess (&run->player, both.list[1].cell);
    }
  return gain;
}

int
main (int argc, char **argv)
{
  if (argc != 6 && argc != 7)
    {
      fputs ("Usage: compare SIZE SEED GAMES OLD NEW [JUDGE]\n", stderr);
      return EXIT_FAILURE;
    }
  uint64_t const seed = tuning_number (argv[2], 0, UINT64_MAX);
  uint64_t const games = tuning_number (argv[3], 2, UINT64_MAX);
  struct strategy const judge = tuning_strategy (argv[argc == 7 ? 6 : 4]);
  struct comparison_of_strategies run
      = { .old = tuning_strategy (argv[4]), .new = tuning_strategy (argv[5]) };
  struct game game = tuning_game (argv[1]);
  run.playout = playout_new (&judge);

  double sum = 0;
  double squares = 0;
  for (uint64_t i = 0; i < games; i++)
    {
      double const gain = 100 * gain_in_game (&run, &game, seed + i);
      sum += gain;
      squares += gain * gain;
    }

  double const count = (double) games;
  double const mean = sum / count;
  double const variance = fmax (0, squares - sum * mean) / (count - 1);
  clock_t const ticks = clock ();
  printf ("%+.3f +- %.3f points, from %ju disagreements in %.1f s\n", mean,
          1.96 * sqrt (variance / count), (uintmax_t) run.disagreements,
          (double) ticks / CLOCKS_PER_SEC);
  playout_free (run.playout);
  player_free (&run.player);
  game_free (&game);
  return 0;
}
