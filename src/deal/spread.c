/* Breaking up the clumps of mines that a repair leaves.

   Move one mine at a time from a crowded place to a random safe cell, and keep
   the move if the board can still be won, at the same tier if it has one.
   Stop at the clumping of one random board: to go further would look as
   artificial as the clumps, and to aim at the average would make all boards
   alike.  */

#include <config.h>

#include "deal/no-guess.h"

#include <stdlib.h>

#include "deal/tier.h"
#include "minmax.h"

enum
{
  /* A step is about the work of opening one cell.  */
  PROPOSAL_STEPS = 8,
  /* Give up after this many moves in a row that spoil the board.  */
  PATIENCE = 50,
  /* The mine to move is the most crowded of this many.  */
  CONTENDERS = 4,
  /* A buried mine is as bad as this many pairs.  */
  BURIED_WEIGHT = 4
};

struct clumping
{
  int32_t buried; /* Mines with no safe neighbor.  */
  int32_t pairs;  /* Of mines that touch.  */
};

struct spread
{
  struct layout *layout;
  struct rng *rng;
  struct clumping now, goal;
  /* By cell: its neighbors that are safe.  */
  uint8_t *safe_around;
  /* The mines, and then the safe cells outside the opening.  */
  VECTOR (cell_id) cells;
};

static bool
is_buried (struct spread const *spread, cell_id cell)
{
  return spread->safe_around[cell] == 0
         && layout_has_mine (spread->layout, cell);
}

/* Turn CELL from safe to mine or back, and keep count of the clumping.  */
static void
toggle (struct spread *spread, cell_id cell)
{
  struct layout *layout = spread->layout;
  int const change = layout_has_mine (layout, cell) ? -1 : 1;
  layout_toggle (layout, cell);
  spread->now.buried += spread->safe_around[cell] == 0 ? change : 0;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const other = cell + layout->grid.step[i];
      spread->now.buried -= is_buried (spread, other);
      spread->safe_around[other] -= change;
      spread->now.buried += is_buried (spread, other);
      spread->now.pairs += layout_has_mine (layout, other) ? change : 0;
    }
}

/* Set SPREAD's counts for LAYOUT, which it is to work on from now.  */
static void
survey (struct spread *spread, struct layout *layout)
{
  struct grid const *grid = &layout->grid;
  int32_t touches = 0;
  spread->layout = layout;
  spread->now.buried = 0;
  for (int32_t row = 1; row <= grid->rows; row++)
    for (int32_t column = 1; column <= grid->columns; column++)
      {
        cell_id const cell = grid_cell (grid, row, column);
        bool const mined = layout_has_mine (layout, cell);
        int const mines = layout_number (layout, cell) - mined;
        int const block = (1 + (row > 1) + (row < grid->rows))
                          * (1 + (column > 1) + (column < grid->columns));
        spread->safe_around[cell] = block - 1 - mines;
        spread->now.buried += is_buried (spread, cell);
        touches += mined ? mines : 0;
      }
  spread->now.pairs = touches / 2;
}

/* Add to SPREAD's cells those away from FIRST that are MINED, or are not.  */
static void
list_cells (struct spread *spread, cell_id first, bool mined)
{
  struct grid const *grid = &spread->layout->grid;
  for (int32_t row = 1; row <= grid->rows; row++)
    for (int32_t column = 1; column <= grid->columns; column++)
      {
        cell_id const cell = grid_cell (grid, row, column);
        if (layout_has_mine (spread->layout, cell) == mined && cell != first
            && !grid_adjacent (grid, cell, first))
          VECTOR_PUSH (spread->cells, cell);
      }
}

static int32_t
excess (struct spread const *spread)
{
  return MAX (0, spread->now.pairs - spread->goal.pairs)
         + BURIED_WEIGHT * MAX (0, spread->now.buried - spread->goal.buried);
}

/* Likewise, but too few pairs count as well, so that freeing the buried mines
   does not leave the rest too evenly spaced.  */
static int32_t
distance (struct spread const *spread)
{
  return excess (spread) + MAX (0, spread->goal.pairs - spread->now.pairs);
}

/* The safe neighbors of the mine CELL.  A buried one ranks last: to take it
   would leave a hole that no number could reach.  */
static int
elbow_room (struct spread const *spread, cell_id cell)
{
  return is_buried (spread, cell) ? NEIGHBORS + 1 : spread->safe_around[cell];
}

static cell_id *
crowded_mine (struct spread *spread)
{
  cell_id *best = NULL;
  for (int i = 0; i < CONTENDERS; i++)
    {
      cell_id *mine
          = &spread->cells
                 .items[rng_below (spread->rng, spread->layout->mines)];
      if (!best || elbow_room (spread, *mine) < elbow_room (spread, *best))
        best = mine;
    }
  return best;
}

/* Swap the mine at *A with the safe cell at *B.  Doing so twice undoes it.  */
static void
trade (struct spread *spread, cell_id *a, cell_id *b)
{
  cell_id const mine = *a;
  toggle (spread, *a);
  toggle (spread, *b);
  *a = *b;
  *b = mine;
}

static bool
still_qualifies (struct tier_check *check, struct layout const *layout,
                 cell_id first, enum start tier)
{
  if (tier != START_NO_GUESS)
    return tier_check_has (check, layout, first, tier);
  tier_check_begin (check, layout, first);
  check->steps += player_play (&check->player, BY_TWO_NUMBERS);
  return player_knows_all (&check->player);
}

static void
walk (struct spread *spread, cell_id first, enum start tier, int64_t *steps)
{
  int32_t const mines = spread->layout->mines;
  int32_t const safe = (int32_t) spread->cells.length - mines;
  struct tier_check check = { 0 };
  int failures = 0;
  while (*steps > 0 && failures < PATIENCE && safe > 0 && excess (spread) > 0)
    {
      int32_t const before = distance (spread);
      cell_id *from = crowded_mine (spread);
      cell_id *to
          = &spread->cells.items[mines + rng_below (spread->rng, safe)];
      bool keep = false;
      *steps -= PROPOSAL_STEPS;
      trade (spread, from, to);
      if (distance (spread) < before)
        {
          check.steps = 0;
          keep = still_qualifies (&check, spread->layout, first, tier);
          *steps -= check.steps;
          failures = keep ? 0 : failures + 1;
        }
      if (!keep)
        trade (spread, from, to);
    }
  player_free (&check.player);
}

int32_t
spread_layout (struct layout *layout, cell_id first, enum start tier,
               struct rng *rng, int64_t *steps)
{
  struct grid const *grid = &layout->grid;
  struct spread spread
      = { .rng = rng, .safe_around = xzalloc (grid_extent (grid)) };
  struct layout model = layout_make (grid);
  layout_scatter (&model, layout->mines, START_OPENING, first, rng);
  survey (&spread, &model);
  spread.goal = spread.now;

  survey (&spread, layout);
  list_cells (&spread, first, true);
  list_cells (&spread, first, false);
  walk (&spread, first, tier, steps);
  layout_free (&model);
  free (spread.safe_around);
  free (spread.cells.items);
  return excess (&spread);
}
