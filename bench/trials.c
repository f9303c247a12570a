/* trials SIZE SEED GAMES JUDGE: print trials for bench/fit.

   The strategy JUDGE plays GAMES games.  Wherever the scores decide its guess,
   the guesses that look best are each played out, again by JUDGE.  */

#include <config.h>

#include <stdio.h>

#include "deal/deal.h"
#include "player/player.h"
#include "solver/guess/guess.h"
#include "study.h"
#include "trial.h"
#include "tuning.h"

enum
{
  LAYOUTS = 24,
  /* Positions with so few open cells recur, so try only one in THINNING.  */
  FEW_CELLS = 4,
  THINNING = 8,
  /* Of the guesses that look poor, try one in so many, in case they are not.*/
  EXPLORATION = 8
};

static struct breadth const breadth = { 0.72, 18, 6 };
static struct cut const cut = { 7, 0.05 };

static struct candidates
choose_guesses (struct lookahead *look, struct rng *rng)
{
  struct candidates all;
  candidates_find (&all, look->engine, look->odds, breadth);
  struct candidates chosen = all;
  if (all.count > 1)
    contest_round (look, &chosen, 1, cut);
  for (int i = 0; i < all.count; i++)
    {
      int j = 0;
      while (j < chosen.count && chosen.list[j].cell != all.list[i].cell)
        j++;
      if (j == chosen.count && rng_below (rng, EXPLORATION) == 0)
        chosen.list[chosen.count++] = all.list[i];
    }
  return chosen;
}

static void
try_game (struct game *game, uint64_t seed, struct player *player,
          struct study *study, struct playout *playout,
          struct strategy const *judge)
{
  struct grid const *grid = &game->view.grid;
  struct rng rng = rng_make (~seed);
  struct trial trial = { .rows = grid->rows,
                         .columns = grid->columns,
                         .mines = game->view.mines,
                         .seed = seed,
                         .length = 1,
                         .path = { grid_cell (grid, 1, 1) } };
  deal_layout (game, START_SAFE, trial.path[0], seed);
  player_start (player, &game->layout, trial.path[0]);
  while (player_status (player) == GAME_PLAYING && trial.length < MAX_PATH
         && solver_solve (player->solver, &player->view) == SOLUTION_EXACT)
    {
      cell_id const cell = solver_guess (player->solver, EFFORT_BEST);
      if (guesser_report (solver_guesser (player->solver)).judged
          && (player->open_cells > FEW_CELLS
              || rng_below (&rng, THINNING) == 0))
        {
          study_begin (study, &player->view, player->solver, judge);
          trial.guesses = choose_guesses (&study->look, &rng);
          if (trial.guesses.count > 1
              && tuning_play_out (playout, &player->view, &trial.guesses,
                                  LAYOUTS, seed, trial.chances))
            trial_print (&trial);
        }
      trial.path[trial.length++] = cell;
      player_guess (player, cell);
    }
}

int
main (int argc, char **argv)
{
  if (argc != 5)
    {
      fputs ("Usage: trials SIZE SEED GAMES JUDGE\n", stderr);
      return EXIT_FAILURE;
    }
  uint64_t const seed = tuning_number (argv[2], 0, UINT64_MAX);
  uint64_t const games = tuning_number (argv[3], 1, UINT64_MAX);
  struct strategy const judge = tuning_strategy (argv[4]);
  struct game game = tuning_game (argv[1]);

  struct player player = { .solver = solver_new () };
  guesser_follow (solver_guesser (player.solver), &judge);
  struct study *study = study_new ();
  struct playout *playout = playout_new (&judge);
  for (uint64_t i = 0; i < games; i++)
    try_game (&game, seed + i, &player, study, playout, &judge);

  playout_free (playout);
  study_free (study);
  player_free (&player);
  game_free (&game);
  return 0;
}
