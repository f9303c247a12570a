/* For each effort, one number that changes if, and only if, its play does.

   After a deliberate change, show with bench/compare that it is no weaker,
   and put the number that this prints in its signature.  */

#include <config.h>

#include <float.h>
#include <inttypes.h>

#include "../check.h"
#include "deal/deal.h"
#include "player/player.h"

#define FAST_SIGNATURE UINT64_C (0xb0622166cea95c03)
#define BEST_SIGNATURE UINT64_C (0x01c781744154d0e8)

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

int
main (void)
{
  /* Excess precision may break a near tie the other way.  */
  if (FLT_EVAL_METHOD != 0)
    return SKIP;

  uint64_t const fast = signature_of (EFFORT_FAST);
  uint64_t const best = signature_of (EFFORT_BEST);
  printf ("fast 0x%016" PRIx64 "\nbest 0x%016" PRIx64 "\n", fast, best);
  fflush (stdout);
  CHECK (fast == FAST_SIGNATURE);
  CHECK (best == BEST_SIGNATURE);
  return 0;
}
