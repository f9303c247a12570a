/* What a guess is said to gain over the safest cell, against brute force.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "player/advice.h"

static struct brute_force brute;

/* The chance that CELL is safe and leaves a next move that is too: certainly,
   or, if KIND is GAIN_TWO_MOVES, at all.  */
static double
prospect (cell_id cell, enum gain_kind kind)
{
  int layouts[NEIGHBORS + 1] = { 0 };
  int safe[NEIGHBORS + 1][MAX_HIDDEN] = { { 0 } };
  int own = 0;
  while (brute.cells[own] != cell)
    own++;
  for (int l = 0; l < brute.count; l++)
    if (!(brute.layouts[l] >> own & 1))
      {
        int const number = brute_number (&brute, brute.layouts[l], cell);
        layouts[number]++;
        for (int i = 0; i < brute.size; i++)
          safe[number][i] += i != own && !(brute.layouts[l] >> i & 1);
      }

  int good = 0;
  for (int number = 0; number <= NEIGHBORS; number++)
    {
      int best = 0;
      for (int i = 0; i < brute.size; i++)
        best = safe[number][i] > best ? safe[number][i] : best;
      /* With only mines left, the game is won.  */
      if (best == 0 || best == layouts[number])
        good += layouts[number];
      else if (kind == GAIN_TWO_MOVES)
        good += best;
    }
  return (double) good / brute.count;
}

static enum gain_kind
check_guess (struct solved const *solved, cell_id guess)
{
  struct gain const gain = gain_of_guess (solved, guess);
  double const least = solver_chance (solved->solver, gain.safest).risk;
  for (int i = 0; i < brute.size; i++)
    CHECK (solver_chance (solved->solver, brute.cells[i]).risk > least - 1e-9);
  CHECK ((gain.kind == GAIN_NONE) == (gain.safest == guess));
  if (gain.kind == GAIN_PROGRESS || gain.kind == GAIN_TWO_MOVES)
    {
      CHECK (gain.by_guess > gain.by_safest);
      CHECK (fabs (gain.by_guess - prospect (guess, gain.kind)) < 1e-9);
      CHECK (fabs (gain.by_safest - prospect (gain.safest, gain.kind)) < 1e-9);
    }
  return gain.kind;
}

int
main (void)
{
  struct rng rng = rng_make (1);
  struct solver *solver = solver_new ();
  int seen[GAIN_JUDGED + 1] = { 0 };
  for (int positions = 0; positions < 1000;)
    {
      struct game game = random_game (&rng, 4, 5, 40);
      open_at_random (&game, &rng, 1 + rng_below (&rng, 8));
      struct solved const solved
          = { &game.view, solver, solver_solve (solver, &game.view) };
      if (game.status == GAME_PLAYING && !solver_has_safe_cell (solver)
          && brute_list (&brute, &game.view, 12))
        {
          seen[check_guess (&solved, solver_guess (solver, EFFORT_BEST))]++;
          positions++;
        }
      game_free (&game);
    }
  CHECK (seen[GAIN_NONE] && seen[GAIN_PROGRESS] && seen[GAIN_RELIEF]
         && seen[GAIN_ENDGAME]);
  solver_free (solver);
  return 0;
}
