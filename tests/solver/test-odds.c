/* What the odds give to looking ahead: the number of layouts.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "lattice.h"
#include "solver/odds.h"

static struct engine engine;

/* The layouts of a long row are the ways to place its spare mines.  */
static void
check_long_row (int32_t blocks, int32_t spare, int32_t outside)
{
  struct view view = long_row (blocks, spare, outside);

  double expected = 0;
  for (int32_t i = 0; i < spare; i++)
    expected += log ((blocks + outside - i) / (i + 1.0));
  struct odds odds = { 0 };
  engine_load (&engine, &view);
  CHECK (odds_count (&engine, &odds) == TALLY_DONE);
  CHECK (fabs (odds.log_layouts - expected) < 1e-8);
  view_free (&view);
}

/* The layouts that are left when a cell is taken to be a mine are the share
   that its risk says.  */
static void
check_shares (struct rng *rng, int32_t rows, int32_t columns)
{
  struct game game = lattice_game (rng, rows, columns, 2);
  struct odds odds = { 0 };
  engine_load (&engine, &game.view);
  CHECK (odds_compute (&engine, &odds) == TALLY_DONE);

  idx_t const mark = engine.known.trail.length;
  idx_t const count = odds.table.list.length;
  for (idx_t i = 0; i < count; i += count / 5)
    {
      struct group_odds const *entry = &odds.table.list.items[i];
      struct odds then = { 0 };
      knowledge_settle (&engine.known,
                        group_first_cell (entry->group, &game.view.grid),
                        STATE_MINE);
      if (odds_count (&engine, &then) == TALLY_DONE)
        CHECK (fabs (exp (then.log_layouts - odds.log_layouts) - entry->risk)
               < 1e-10);
      else
        CHECK (entry->certainty == CERTAINTY_SAFE);
      knowledge_undo (&engine.known, mark);
    }
  free (odds.table.list.items);
  game_free (&game);
}

int
main (void)
{
  struct rng rng = rng_make (1);
  engine_init (&engine);
  check_long_row (20, 9, 30);
  check_long_row (1000, 40, 0);
  check_long_row (1000, 750, 500);
  check_long_row (10, 700, 2000);
  check_shares (&rng, 9, 9);
  check_shares (&rng, 15, 21);
  check_shares (&rng, 7, 180);
  engine_free (&engine);
  return 0;
}
