/* For each effort, one number that changes if, and only if, its play does.
   Another stands for the figures of the advice, which must be the same on
   every machine.

   After a deliberate change, show with bench/compare or bench/guesses that it
   is no worse, and put the number that this prints in its signature.  */

#include <config.h>

#include <float.h>
#include <inttypes.h>
#include <math.h>

#include "../check.h"
#include "advise.h"
#include "deal/deal.h"
#include "player/player.h"

#define FAST_SIGNATURE UINT64_C (0xb0622166cea95c03)
#define BEST_SIGNATURE UINT64_C (0x01c781744154d0e8)
#define ADVICE_SIGNATURE UINT64_C (0x0c960c50df848046)

enum
{
  SKIP = 77
};

struct series_of_games
{
  int32_t rows, columns, mines;
  enum effort effort;
  uint64_t games;
};

static struct series_of_games const all_series[] = {
  { 9, 9, 10, EFFORT_FAST, 100 },   { 9, 9, 10, EFFORT_BEST, 100 },
  { 16, 16, 40, EFFORT_FAST, 100 }, { 16, 16, 40, EFFORT_BEST, 100 },
  { 16, 30, 99, EFFORT_FAST, 300 }, { 16, 30, 99, EFFORT_BEST, 200 },
  { 40, 40, 330, EFFORT_FAST, 10 }, { 40, 40, 330, EFFORT_BEST, 10 },
};

/* Play SERIES, and return SIGNATURE with each guess mixed in.  */
static uint64_t
sign (uint64_t signature, struct series_of_games const *series)
{
  struct grid const grid = grid_make (series->rows, series->columns);
  struct game game = game_make (&grid, series->mines);
  struct player player = { 0 };
  cell_id const first
      = player_first_cell (&game.view, START_SAFE, series->effort);
  CHECK (first == grid_cell (&grid, 1, 1));
  for (uint64_t seed = 0; seed < series->games; seed++)
    {
      CHECK (deal_layout (&game, START_SAFE, first, seed) == DEAL_DONE);
      player_start (&player, &game.layout, first);
      while (player_status (&player) == GAME_PLAYING)
        {
          cell_id const cell = solver_guess (player.solver, series->effort);
          signature = rng_mix (signature + cell);
          player_guess (&player, cell);
        }
    }
  player_free (&player);
  game_free (&game);
  return signature;
}

static uint64_t
signature_of (enum effort effort)
{
  uint64_t signature = 0;
  for (size_t i = 0; i < sizeof all_series / sizeof *all_series; i++)
    if (all_series[i].effort == effort)
      signature = sign (signature, &all_series[i]);
  return signature;
}

/* SIGNATURE with the advice on a guess at CELL of VIEW mixed in.  Its steps
   count, as they decide which guesses of a long game get a cost.  */
static uint64_t
sign_advice (uint64_t signature, struct view const *view, cell_id cell)
{
  struct advice const advice = advise (view, cell);
  int64_t const figures[] = { advice.best.guess.cells[0],
                              llround (1e6 * advice.best.wins.chance),
                              llround (1e6 * advice.rival.wins.chance),
                              llround (1e6 * advice.rival.wins.error),
                              advice.about_equal,
                              advice.reason,
                              advice.steps };
  for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
    signature = rng_mix (signature + figures[i]);
  return signature;
}

/* That of a player who guesses at the first uncertain cell that is safe.  */
static uint64_t
advice_signature (void)
{
  struct grid const grid = grid_make (10, 12);
  struct game game = game_make (&grid, 27);
  struct player player = { 0 };
  cell_id const first = grid_cell (&grid, 4, 4);
  uint64_t signature = 0;
  for (uint64_t seed = 0; seed < 12; seed++)
    {
      CHECK (deal_layout (&game, START_OPENING, first, seed) == DEAL_DONE);
      player_start (&player, &game.layout, first);
      for (cell_id cell = 0; player_status (&player) == GAME_PLAYING; cell++)
        if (player.known.facts[cell].state == STATE_UNKNOWN
            && !layout_has_mine (&game.layout, cell))
          {
            signature = sign_advice (signature, &player.view, cell);
            player_guess (&player, cell);
          }
    }
  player_free (&player);
  game_free (&game);
  return signature;
}

int
main (void)
{
  /* Excess precision may break a near tie the other way.  */
  if (FLT_EVAL_METHOD != 0)
    return SKIP;

  uint64_t const fast = signature_of (EFFORT_FAST);
  uint64_t const best = signature_of (EFFORT_BEST);
  uint64_t const advice = advice_signature ();
  printf ("fast 0x%016" PRIx64 "\nbest 0x%016" PRIx64 "\nadvice 0x%016" PRIx64
          "\n",
          fast, best, advice);
  fflush (stdout);
  CHECK (fast == FAST_SIGNATURE);
  CHECK (best == BEST_SIGNATURE);
  CHECK (advice == ADVICE_SIGNATURE);
  return 0;
}
