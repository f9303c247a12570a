/* The look ahead: its traits against brute force, and its effect on play.  */

#include <config.h>

#include <math.h>

#include "../../boards.h"
#include "../../check.h"
#include "solver/deduce.h"
#include "solver/guess/guess.h"

static struct brute_force brute;

/* Some of the traits of opening brute's cell INDEX.  */
static struct traits
naive_traits (int index)
{
  double shown[NEIGHBORS + 1] = { 0 };
  double mined[NEIGHBORS + 1][MAX_HIDDEN] = { { 0 } };
  double safe = 0;
  for (int i = 0; i < brute.count; i++)
    if (!(brute.layouts[i] >> index & 1))
      {
        int const number
            = brute_number (&brute, brute.layouts[i], brute.cells[index]);
        safe++;
        shown[number]++;
        for (int cell = 0; cell < brute.size; cell++)
          mined[number][cell] += brute.layouts[i] >> cell & 1;
      }

  struct traits traits = { { [TRAIT_SAFETY] = log (safe / brute.count) } };
  for (int number = 0; number <= NEIGHBORS; number++)
    if (shown[number] > 0)
      {
        double const chance = shown[number] / safe;
        traits.of[TRAIT_ENTROPY] -= chance * log (chance);
        traits.of[TRAIT_DEAD] += shown[number] >= safe;
        for (int cell = 0; cell < brute.size; cell++)
          {
            double const risk = mined[number][cell] / shown[number];
            traits.of[TRAIT_DOUBT] += chance * risk * (1 - risk);
          }
      }
  return traits;
}

static void
check_traits (struct lookahead *look, struct candidate guess)
{
  static enum trait const checked[]
      = { TRAIT_SAFETY, TRAIT_ENTROPY, TRAIT_DEAD, TRAIT_DOUBT };
  int index = 0;
  while (brute.cells[index] != guess.cell)
    index++;
  struct traits const expected = naive_traits (index);
  struct traits moves[MAX_DEPTH];
  lookahead_measure (look, guess, MAX_DEPTH, moves);
  for (size_t i = 0; i < sizeof checked / sizeof *checked; i++)
    CHECK (fabs (moves[0].of[checked[i]] - expected.of[checked[i]]) < 1e-6);
  for (int move = 1; move < MAX_DEPTH; move++)
    CHECK (moves[move].of[TRAIT_SAFETY] < RISK_TOLERANCE);
}

/* Solve VIEW into ENGINE and ODDS, and return whether a guess is due.  */
static bool
needs_guess (struct engine *engine, struct odds *odds, struct view const *view)
{
  engine_load (engine, view);
  deduce_all (&engine->known);
  CHECK (odds_compute (engine, odds) == TALLY_DONE);
  unsigned mined = 0;
  for (int i = 0; i < brute.count; i++)
    mined |= brute.layouts[i];
  return brute.count > 1 && mined == (1U << brute.size) - 1;
}

int
main (void)
{
  struct strategy strategy = *strategy_for (EFFORT_BEST);
  strategy.unlikely = 0;
  struct engine engine;
  engine_init (&engine);
  engine.deadline = INT64_MAX;
  struct odds odds = { 0 };
  struct lookahead look = { 0 };
  struct rng rng = rng_make (1);

  /* The guesses that give up some safety for what they may show.  */
  int bold = 0;
  for (int checked = 0; checked < 300;)
    {
      struct game game = random_game (&rng, 4, 5, 40);
      open_at_random (&game, &rng, 1 + rng_below (&rng, 6));
      if (brute_list (&brute, &game.view, 13)
          && needs_guess (&engine, &odds, &game.view))
        {
          struct candidates found;
          candidates_find (&found, &engine, &odds, strategy.breadth);
          lookahead_begin (&look, &engine, &odds, &strategy);
          cell_id const choice = contest_choose (&look);
          for (int i = 0; i < found.count; i++)
            {
              check_traits (&look, found.list[i]);
              bold += found.list[i].cell == choice
                      && found.list[i].safety < found.list[0].safety - 1e-3;
            }
          checked++;
        }
      game_free (&game);
    }
  CHECK (bold > 0);

  lookahead_free (&look);
  free (odds.table.list.items);
  engine_free (&engine);
  return 0;
}
