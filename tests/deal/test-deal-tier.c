/* A board dealt for a tier has just that tier, and a refusal is true.  */

#include <config.h>

#include <math.h>

#include "clumping.h"
#include "deal/deal.h"
#include "deal/tier.h"
#include "naive-tier.h"

static bool
has_tier (struct layout const *layout, cell_id first, enum start tier)
{
  CHECK (layout_number (layout, first) == 0);
  struct tier_check check = { 0 };
  bool const has = tier_check_has (&check, layout, first, tier);
  player_free (&check.player);
  return has;
}

static void
check_board (struct layout const *layout, int32_t mines, cell_id first,
             enum start tier)
{
  for (cell_id cell = 0; cell < grid_extent (&layout->grid); cell++)
    mines -= layout_has_mine (layout, cell);
  CHECK (mines == 0);
  CHECK (has_tier (layout, first, tier));
  if (grid_area (&layout->grid) <= NAIVE_CELLS)
    CHECK (naive_tier (layout, first) == tier);
}

/* Deal from the middle for an even SEED, and else from a corner.  */
static enum deal_result
deal (int32_t rows, int32_t columns, int32_t mines, enum start tier,
      uint64_t seed)
{
  struct grid const grid = grid_make (rows, columns);
  struct game game = game_make (&grid, mines);
  cell_id const first
      = seed % 2 ? grid_cell (&grid, rows, columns) : grid_center (&grid);
  enum deal_result const result = deal_layout (&game, tier, first, seed);
  if (result == DEAL_DONE)
    check_board (&game.layout, mines, first, tier);
  game_free (&game);
  return result;
}

enum
{
  TINY_LAYOUTS = 1 << 12
};

static bool
has_bit (struct layout const *layout, int bit)
{
  struct grid const *grid = &layout->grid;
  return layout_has_mine (layout, grid_cell (grid, 1 + bit / grid->columns,
                                             1 + bit % grid->columns));
}

/* Store in TIERS that of each layout on GRID with MINES mines and an opening
   at FIRST, by its bits; for the others, START_ANY.  */
static void
list_tiers (struct grid const *grid, int32_t mines, cell_id first,
            enum start tiers[TINY_LAYOUTS])
{
  for (int bits = 0; bits < TINY_LAYOUTS; bits++)
    {
      struct layout layout = layout_make (grid);
      for (int i = 0; i < grid_area (grid); i++)
        if (bits >> i & 1)
          layout_toggle (&layout, grid_cell (grid, 1 + i / grid->columns,
                                             1 + i % grid->columns));
      tiers[bits] = bits >> grid_area (grid) == 0 && layout.mines == mines
                            && layout_number (&layout, first) == 0
                        ? naive_tier (&layout, first)
                        : START_ANY;
      layout_free (&layout);
    }
}

static int
count_tier (enum start const tiers[TINY_LAYOUTS], enum start tier)
{
  int count = 0;
  for (int bits = 0; bits < TINY_LAYOUTS; bits++)
    count += tiers[bits] == tier;
  return count;
}

/* A tiny board is refused just if no layout has the tier.  */
static void
check_refusals (int32_t rows, int32_t columns)
{
  static enum start tiers[TINY_LAYOUTS];
  struct grid const grid = grid_make (rows, columns);
  cell_id const first = grid_cell (&grid, rows, columns);
  for (int32_t mines = 0; mines <= layout_room (&grid, START_OPENING, first);
       mines++)
    {
      list_tiers (&grid, mines, first, tiers);
      for (enum start tier = START_EASY; tier <= START_EVIL; tier++)
        CHECK ((deal (rows, columns, mines, tier, 1) == DEAL_DONE)
               == (count_tier (tiers, tier) > 0));
    }
}

/* With one mine, medium is refused unseen just if every board is easy.  */
static void
check_lone_mine (int32_t rows, int32_t columns)
{
  struct grid const grid = grid_make (rows, columns);
  struct game game = game_make (&grid, 1);
  cell_id const first = grid_cell (&grid, 1, 1);
  bool always_easy = true;
  for (int i = 1; i < rows * columns; i++)
    {
      cell_id const mine = grid_cell (&grid, 1 + i / columns, 1 + i % columns);
      layout_toggle (&game.layout, mine);
      if (layout_number (&game.layout, first) == 0)
        always_easy &= naive_tier (&game.layout, first) == START_EASY;
      layout_toggle (&game.layout, mine);
    }
  CHECK (deal_check (&game.view, START_MEDIUM, first)
         == (always_easy ? DEAL_NO_SUCH_TIER : DEAL_DONE));
  game_free (&game);
}

/* The layouts of TIER with 3 mines on 3 by 4 come up about equally often.  */
static void
check_fair (enum start tier)
{
  enum
  {
    MEAN = 100
  };
  static enum start tiers[TINY_LAYOUTS];
  int dealt[TINY_LAYOUTS] = { 0 };
  struct grid const grid = grid_make (3, 4);
  struct game game = game_make (&grid, 3);
  cell_id const first = grid_cell (&grid, 1, 1);
  list_tiers (&grid, 3, first, tiers);
  int const kinds = count_tier (tiers, tier);
  CHECK (kinds > 1);
  for (int seed = 0; seed < MEAN * kinds; seed++)
    {
      CHECK (deal_layout (&game, tier, first, seed) == DEAL_DONE);
      int bits = 0;
      for (int i = 0; i < grid_area (&grid); i++)
        bits |= has_bit (&game.layout, i) << i;
      dealt[bits]++;
    }
  for (int bits = 0; bits < TINY_LAYOUTS; bits++)
    CHECK (tiers[bits] == tier ? abs (dealt[bits] - MEAN) < 4 * sqrt (MEAN)
                               : dealt[bits] == 0);
  game_free (&game);
}

/* Dense boards of TIER keep within the limits that test-deal sets.  */
static void
check_clumping (enum start tier)
{
  enum
  {
    BOARDS = 6
  };
  struct grid const grid = grid_make (16, 30);
  struct game game = game_make (&grid, 170);
  struct clumping mean = { 0 };
  for (int seed = 0; seed < BOARDS; seed++)
    {
      CHECK (deal_layout (&game, tier, grid_center (&grid), seed)
             == DEAL_DONE);
      /* Brute force is slow at this density.  */
      if (seed == 0)
        check_board (&game.layout, 170, grid_center (&grid), tier);
      CHECK (has_tier (&game.layout, grid_center (&grid), tier));
      add_clumping (&mean, &game.layout, 1.0 / BOARDS);
    }
  CHECK (mean.buried <= 1.2 && 200 < mean.pairs && mean.pairs <= 251.2);
  game_free (&game);
}

int
main (void)
{
  check_refusals (1, 8);
  check_refusals (2, 4);
  check_refusals (3, 4);
  for (int32_t rows = 1; rows <= 7; rows++)
    check_lone_mine (rows, 7);
  for (enum start tier = START_EASY; tier <= START_HARD; tier++)
    check_fair (tier);
  for (enum start tier = START_EASY; tier <= START_EVIL; tier++)
    {
      for (int seed = 0; seed < 2; seed++)
        {
          CHECK (deal (9, 9, 10, tier, seed) == DEAL_DONE);
          CHECK (deal (16, 16, 40, tier, seed) == DEAL_DONE);
          CHECK (deal (16, 30, 99, tier, seed) == DEAL_DONE);
          CHECK (deal (9, 9, 35, tier, seed) == DEAL_DONE);
        }
      CHECK (deal (100, 100, 2000, tier, tier) == DEAL_DONE);
      CHECK (deal (100, 100, 100, tier, tier) == DEAL_DONE);
      CHECK (deal (9, 9, 73, tier, 0) == DEAL_NO_ROOM);
      CHECK (deal (2001, 2000, 5, tier, 0) == DEAL_TOO_LARGE);
      CHECK (deal (2000, 2000, 1900000, tier, 0) == DEAL_NOT_FOUND);
      check_clumping (tier);
    }
  CHECK (deal (9, 9, 72, START_EASY, 0) == DEAL_DONE);
  CHECK (deal (400, 400, 159991, START_MEDIUM, 0) == DEAL_NO_SUCH_TIER);
  CHECK (deal (2000, 2000, 0, START_HARD, 0) == DEAL_NO_SUCH_TIER);
  CHECK (deal (10000, 1, 30, START_EVIL, 0) == DEAL_NO_SUCH_TIER);
  CHECK (deal (2, 30, 9, START_HARD, 0) == DEAL_NOT_FOUND);
  return 0;
}
