/* fit <TRIALS: print src/solver/guess/weights.c, fitted to TRIALS.

   Within a trial, the guesses' chances relative to their mean should differ as
   their scores do.  The later moves of a look ahead are chosen by the weights
   built into this program, so after a large change, rebuild and fit again.  */

#include <config.h>

#include <stdio.h>

#include "deal/deal.h"
#include "error.h"
#include "player/player.h"
#include "squares.h"
#include "study.h"
#include "trial.h"

#define RIDGE 3e-4

enum
{
  /* The commonest positions count only so often, or they would decide all.  */
  MAX_REPEATS = 50,
  SIGHTINGS = 1 << 20
};

struct sighting
{
  uint64_t key;
  int count;
};

struct fit
{
  struct player player;
  struct study *study;
  struct squares squares[MAX_DEPTH];
  struct sighting sightings[SIGHTINGS];
};

/* Deal GAME, bring PLAYER to TRIAL's position, and give the guesses their
   safeties.  */
static void
replay (struct player *player, struct game *game, struct trial *trial)
{
  struct grid const *grid = &game->view.grid;
  bool valid = trial->path[0] == grid_cell (grid, 1, 1);
  if (valid)
    {
      deal_layout (game, START_SAFE, trial->path[0], trial->seed);
      player_start (player, &game->layout, trial->path[0]);
    }
  for (int i = 1; valid && i < trial->length; i++)
    {
      valid = player_status (player) == GAME_PLAYING
              && player->view.faces[trial->path[i]] == FACE_HIDDEN
              && !solver_chance (player->solver, trial->path[i]).mine;
      if (valid)
        player_guess (player, trial->path[i]);
    }
  valid = valid && player_status (player) == GAME_PLAYING
          && solver_solve (player->solver, &player->view) == SOLUTION_EXACT;
  for (int i = 0; valid && i < trial->guesses.count; i++)
    {
      struct candidate *guess = &trial->guesses.list[i];
      guess->safety = 1 - solver_chance (player->solver, guess->cell).risk;
      valid = player->view.faces[guess->cell] == FACE_HIDDEN
              && guess->safety > 0;
    }
  if (!valid)
    error (EXIT_FAILURE, 0, "the trial of seed %ju does not fit its game",
           (uintmax_t) trial->seed);
}

/* Return how often VIEW has come before.  */
static int
count_sighting (struct fit *fit, struct view const *view)
{
  uint64_t key = view->mines;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    key = rng_mix (key + view->faces[cell]);
  struct sighting *sighting = &fit->sightings[key % SIGHTINGS];
  if (sighting->key != key)
    *sighting = (struct sighting){ key, 0 };
  return sighting->count++;
}

static void
learn (struct fit *fit, struct trial const *trial)
{
  int const count = trial->guesses.count;
  struct traits moves[MAX_CANDIDATES][MAX_DEPTH];
  struct traits means[MAX_DEPTH] = { { { 0 } } };
  double mean = 0;
  for (int i = 0; i < count; i++)
    {
      lookahead_measure (&fit->study->look, trial->guesses.list[i], MAX_DEPTH,
                         moves[i]);
      for (int move = 0; move < MAX_DEPTH; move++)
        traits_add (&means[move], &moves[i][move], 1.0 / count);
      mean += trial->chances[i] / count;
    }

  for (int i = 0; i < count; i++)
    {
      double terms[MAX_TERMS];
      for (int move = 0; move < MAX_DEPTH; move++)
        for (int t = 0; t < TRAITS; t++)
          terms[move * TRAITS + t]
              = mean * (moves[i][move].of[t] - means[move].of[t]);
      for (int depth = 0; depth < MAX_DEPTH; depth++)
        squares_add (&fit->squares[depth], terms, trial->chances[i] - mean);
    }
}

static void
print_weights (struct fit *fit)
{
  puts ("/* The weights of the traits, in the order of traits.h.\n"
        "   bench/fit writes this file.  */\n\n#include <config.h>\n\n"
        "#include \"solver/guess/strategy.h\"\n\n/* clang-format off */\n"
        "struct weights const fitted_weights = { {");
  for (int depth = 1; depth <= MAX_DEPTH; depth++)
    {
      double weights[MAX_TERMS];
      squares_solve (&fit->squares[depth - 1], RIDGE, weights);
      printf ("  { /* At depth %d.  */\n", depth);
      for (int move = 0; move < depth; move++)
        {
          fputs ("    { {", stdout);
          for (int t = 0; t < TRAITS; t++)
            printf ("%s %8.5f,", t > 0 && t % 6 == 0 ? "\n       " : "",
                    weights[move * TRAITS + t]);
          puts (" } },");
        }
      puts ("  },");
    }
  puts ("} };\n/* clang-format on */");
}

int
main (void)
{
  struct fit *fit = xzalloc (sizeof *fit);
  fit->study = study_new ();
  for (int depth = 1; depth <= MAX_DEPTH; depth++)
    fit->squares[depth - 1].terms = depth * TRAITS;

  struct trial trial;
  bool any = false;
  for (; trial_scan (&trial); any = true)
    {
      struct grid const grid = grid_make (trial.rows, trial.columns);
      struct game game = game_make (&grid, trial.mines);
      replay (&fit->player, &game, &trial);
      if (count_sighting (fit, &fit->player.view) < MAX_REPEATS)
        {
          study_begin (fit->study, &fit->player.view, fit->player.solver,
                       strategy_for (EFFORT_BEST));
          learn (fit, &trial);
        }
      game_free (&game);
    }
  if (!any)
    error (EXIT_FAILURE, 0, "no trials on standard input");

  print_weights (fit);
  study_free (fit->study);
  player_free (&fit->player);
  free (fit);
  return fclose (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
