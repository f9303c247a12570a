/* Boards for unit tests, and facts about them worked out the naive way.  */

#ifndef TESTS_BOARDS_H
#define TESTS_BOARDS_H

#include <string.h>

#include "board/game.h"
#include "board/match.h"

/* A game of random size up to ROWS by COLUMNS, with its mines placed.  */
static inline struct game
random_game (struct rng *rng, int32_t rows, int32_t columns, int max_percent)
{
  rows = 1 + rng_below (rng, rows);
  columns = 1 + rng_below (rng, columns);
  struct grid const grid = grid_make (rows, columns);
  struct game game = game_make (
      &grid, rng_below (rng, rows * columns * max_percent / 100 + 1));
  layout_scatter (&game.layout, game.view.mines, START_ANY, NO_CELL, rng);
  return game;
}

static inline cell_id
random_cell (struct rng *rng, struct grid const *grid)
{
  int32_t const row = 1 + rng_below (rng, grid->rows);
  return grid_cell (grid, row, 1 + rng_below (rng, grid->columns));
}

/* The rows or the columns from A to B, whichever are more.  */
static inline int32_t
cell_distance (struct grid const *grid, cell_id a, cell_id b)
{
  int32_t const down = abs (grid_row (grid, a) - grid_row (grid, b));
  int32_t const across = abs (grid_column (grid, a) - grid_column (grid, b));
  return down > across ? down : across;
}

/* A row of BLOCKS times "? 1 ? 1 ? X", and then OUTSIDE hidden cells.  A block
   has one mine in the middle or two at the ends.  So each of the SPARE mines,
   beyond the fewest possible, doubles a block or lies outside.  */
static inline struct view
long_row (int32_t blocks, int32_t spare, int32_t outside)
{
  static uint8_t const block[]
      = { FACE_HIDDEN, 1, FACE_HIDDEN, 1, FACE_HIDDEN, FACE_MINE };
  struct grid const grid = grid_make (1, 6 * blocks + outside);
  struct view view = view_make (&grid, 2 * blocks + spare);
  for (int32_t i = 0; i < blocks; i++)
    memcpy (&view.faces[grid_cell (&grid, 1, 1 + 6 * i)], block, sizeof block);
  return view;
}

/* Open up to TRIES random safe cells.  */
static inline void
open_at_random (struct game *game, struct rng *rng, int tries)
{
  for (int i = 0; i < tries; i++)
    {
      struct move const move
          = { MOVE_OPEN, random_cell (rng, &game->view.grid) };
      if (game_check (game, move) == REFUSAL_NONE
          && game_mine_hit (game, move) == NO_CELL)
        game_play (game, move);
    }
}

/* A view's hidden cells, and every way to put its mines on them.  */
enum
{
  MAX_HIDDEN = 16
};

struct brute_force
{
  struct grid grid;
  int size, count;
  cell_id cells[MAX_HIDDEN];
  uint16_t layouts[1 << MAX_HIDDEN];
};

static inline int
brute_number (struct brute_force const *brute, unsigned layout, cell_id cell)
{
  int number = 0;
  for (int i = 0; i < brute->size; i++)
    number += layout >> i & 1
              && cell_distance (&brute->grid, cell, brute->cells[i]) <= 1;
  return number;
}

/* Return false if VIEW has more than LIMIT hidden cells.  */
static inline bool
brute_list (struct brute_force *brute, struct view const *view, int limit)
{
  brute->grid = view->grid;
  brute->size = brute->count = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      {
        if (brute->size == limit)
          return false;
        brute->cells[brute->size++] = cell;
      }

  for (unsigned layout = 0; layout < 1U << brute->size; layout++)
    {
      int mines = 0;
      for (unsigned bits = layout; bits; bits &= bits - 1)
        mines++;
      bool fits = mines == view->mines;
      for (cell_id cell = 0; fits && cell < grid_extent (&view->grid); cell++)
        fits = !face_is_open (view->faces[cell])
               || brute_number (brute, layout, cell) == view->faces[cell];
      if (fits)
        brute->layouts[brute->count++] = layout;
    }
  return true;
}

/* Try COUNT random moves in MATCH.  Most are good, so that games last.  */
static inline void
random_moves (struct rng *rng, struct match *match, int count)
{
  for (int turn = 0; turn < count; turn++)
    {
      struct event event = { rng_below (rng, EVENT_OBVIOUS + 1),
                             { random_cell (rng, &match->game.view.grid) },
                             0 };
      if (event.kind <= EVENT_FLAG && rng_below (rng, 6) > 0)
        event.kind = layout_has_mine (&match->game.layout, event.cell)
                         ? EVENT_FLAG
                         : EVENT_OPEN;
      match_apply (match, event, NULL);
    }
}

#endif
