/* The tier of a small board, by listing the ways to place its mines.  This
   uses nothing of the solver.  */

#ifndef TESTS_DEAL_NAIVE_TIER_H
#define TESTS_DEAL_NAIVE_TIER_H

#include <string.h>

#include "../check.h"
#include "board/layout.h"

enum
{
  NAIVE_CELLS = 480,
  NAIVE_MINES = 200
};

/* Cells are numbered from 0 in reading order.  */
struct naive
{
  int area;
  int degree[NAIVE_CELLS], around[NAIVE_CELLS][8];
  bool mined[NAIVE_CELLS];
  bool known[NAIVE_CELLS]; /* A safe one is then open.  */
};

/* The ways to meet some numbers.  */
struct ways
{
  int clue_count, clues[NAIVE_CELLS];
  int cell_count, cells[NAIVE_CELLS]; /* The unknown ones around them.  */
  bool listed[NAIVE_CELLS];           /* Whether it is in either list.  */
  /* For a clue: its mines to come, and its cells yet to be filled in.  */
  int need[NAIVE_CELLS], room[NAIVE_CELLS];
  bool trial[NAIVE_CELLS];
  /* By the number of mines: whether there is a way, and whether there is one
     in which the Ith of CELLS is safe (bit 0) or a mine (bit 1).  */
  bool totals[NAIVE_MINES + 1];
  uint8_t seen[NAIVE_MINES + 1][NAIVE_CELLS];
};

static inline int
naive_unknown_around (struct naive const *board, int cell)
{
  int count = 0;
  for (int i = 0; i < board->degree[cell]; i++)
    count += !board->known[board->around[cell][i]];
  return count;
}

static inline bool
naive_is_clue (struct naive const *board, int cell)
{
  return board->known[cell] && !board->mined[cell]
         && naive_unknown_around (board, cell) > 0;
}

static inline void
ways_clear (struct ways *ways)
{
  ways->clue_count = ways->cell_count = 0;
  memset (ways->listed, 0, sizeof ways->listed);
}

static inline void
ways_add (struct ways *ways, struct naive const *board, int clue)
{
  ways->listed[clue] = true;
  ways->clues[ways->clue_count++] = clue;
  ways->need[clue] = ways->room[clue] = 0;
  for (int i = 0; i < board->degree[clue]; i++)
    {
      int const cell = board->around[clue][i];
      if (board->known[cell])
        continue;
      ways->room[clue]++;
      ways->need[clue] += board->mined[cell];
      if (!ways->listed[cell])
        ways->cells[ways->cell_count++] = cell;
      ways->listed[cell] = true;
    }
}

/* Fill in CELL with MINES mines if SIGN is 1, or take that back if it is -1.
   Return whether its clues can still be met.  */
static inline bool
ways_fill (struct ways *ways, struct naive const *board, int cell, int mines,
           int sign)
{
  bool possible = true;
  for (int i = 0; i < board->degree[cell]; i++)
    {
      int const clue = board->around[cell][i];
      if (ways->listed[clue] && board->known[clue])
        {
          ways->room[clue] -= sign;
          ways->need[clue] -= sign * mines;
          possible
              &= 0 <= ways->need[clue] && ways->need[clue] <= ways->room[clue];
        }
    }
  return possible;
}

static inline void
ways_search (struct ways *ways, struct naive const *board, int index,
             int total)
{
  if (index == ways->cell_count)
    {
      if (!ways->totals[total])
        memset (ways->seen[total], 0, ways->cell_count);
      ways->totals[total] = true;
      for (int i = 0; i < ways->cell_count; i++)
        ways->seen[total][i] |= 1 << ways->trial[i];
      return;
    }
  for (int mines = 0; mines <= 1 && total + mines <= NAIVE_MINES; mines++)
    {
      ways->trial[index] = mines;
      if (ways_fill (ways, board, ways->cells[index], mines, 1))
        ways_search (ways, board, index + 1, total + mines);
      ways_fill (ways, board, ways->cells[index], mines, -1);
    }
}

static inline void
ways_list (struct ways *ways, struct naive const *board)
{
  memset (ways->totals, 0, sizeof ways->totals);
  ways_search (ways, board, 0, 0);
}

/* Settle the cells that are the same in all WAYS; return whether any are.  */
static inline bool
ways_settle (struct ways const *ways, struct naive *board)
{
  bool any = false;
  for (int i = 0; i < ways->cell_count; i++)
    {
      int seen = 0;
      for (int total = 0; total <= ways->cell_count && total <= NAIVE_MINES;
           total++)
        seen |= ways->totals[total] ? ways->seen[total][i] : 0;
      CHECK (seen & 1 << board->mined[ways->cells[i]]);
      if (seen != 3)
        any = board->known[ways->cells[i]] = true;
    }
  return any;
}

/* Settle what the clues A and B show, which may be one and the same.  */
static inline bool
naive_use (struct naive *board, int a, int b)
{
  static struct ways ways;
  if (!naive_is_clue (board, a) || !naive_is_clue (board, b))
    return false;
  ways_clear (&ways);
  ways_add (&ways, board, a);
  if (b != a)
    ways_add (&ways, board, b);
  ways_list (&ways, board);
  return ways_settle (&ways, board);
}

static inline bool
naive_singles (struct naive *board)
{
  bool any = false;
  for (int cell = 0; cell < board->area; cell++)
    any |= naive_use (board, cell, cell);
  return any;
}

/* Two numbers that share no unknown cell say no more than each alone.  */
static inline bool
naive_pair (struct naive *board)
{
  for (int cell = 0; cell < board->area; cell++)
    for (int i = 0; !board->known[cell] && i < board->degree[cell]; i++)
      for (int j = 0; j < i; j++)
        if (naive_use (board, board->around[cell][i], board->around[cell][j]))
          return true;
  return false;
}

/* List in WAYS those for the unknown CELL and all that numbers tie to it.  */
static inline void
naive_region (struct ways *ways, struct naive const *board, int cell)
{
  ways_clear (ways);
  ways->cells[ways->cell_count++] = cell;
  ways->listed[cell] = true;
  for (int next = 0; next < ways->cell_count; next++)
    for (int i = 0; i < board->degree[ways->cells[next]]; i++)
      {
        int const clue = board->around[ways->cells[next]][i];
        if (!ways->listed[clue] && naive_is_clue (board, clue))
          ways_add (ways, board, clue);
      }
  ways_list (ways, board);
}

/* Make SUMS say which totals can be had with one of TOTALS added.  */
static inline void
naive_add_totals (bool *sums, bool const *totals)
{
  bool old[NAIVE_MINES + 1];
  memcpy (old, sums, sizeof old);
  memset (sums, 0, sizeof old);
  for (int more = 0; more <= NAIVE_MINES; more++)
    for (int sum = more; totals[more] && sum <= NAIVE_MINES; sum++)
      sums[sum] |= old[sum - more];
}

/* Settle all that is certain, when LEFT mines are unknown.  */
static inline bool
naive_everything (struct naive *board, int left)
{
  static struct ways ways;
  static bool totals[NAIVE_CELLS][NAIVE_MINES + 1];
  int roots[NAIVE_CELLS];
  int regions = 0;
  bool taken[NAIVE_CELLS] = { false };
  for (int cell = 0; cell < board->area; cell++)
    if (!board->known[cell] && !taken[cell])
      {
        naive_region (&ways, board, cell);
        for (int i = 0; i < ways.cell_count; i++)
          taken[ways.cells[i]] = true;
        memcpy (totals[regions], ways.totals, sizeof ways.totals);
        roots[regions++] = cell;
      }

  struct naive const before = *board;
  bool any = false;
  for (int region = 0; region < regions; region++)
    {
      bool others[NAIVE_MINES + 1] = { true };
      for (int other = 0; other < regions; other++)
        if (other != region)
          naive_add_totals (others, totals[other]);
      naive_region (&ways, &before, roots[region]);
      for (int total = 0; total <= NAIVE_MINES; total++)
        ways.totals[total] &= total <= left && others[left - total];
      any |= ways_settle (&ways, board);
    }
  return any;
}

static inline void
naive_load (struct naive *board, struct layout const *layout)
{
  int const columns = layout->grid.columns;
  *board = (struct naive){ .area = layout->grid.rows * columns };
  CHECK (board->area <= NAIVE_CELLS && layout->mines <= NAIVE_MINES);
  for (int cell = 0; cell < board->area; cell++)
    {
      int const row = cell / columns;
      int const column = cell % columns;
      board->mined[cell] = layout_has_mine (
          layout, grid_cell (&layout->grid, row + 1, column + 1));
      for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
          if (grid_contains (&layout->grid, r + 1, c + 1)
              && (r != row || c != column))
            board->around[cell][board->degree[cell]++] = r * columns + c;
    }
}

/* The tier of LAYOUT from its opening at FIRST, or START_OPENING.  */
static inline enum start
naive_tier (struct layout const *layout, cell_id first)
{
  static struct naive board;
  naive_load (&board, layout);
  board.known[(grid_row (&layout->grid, first) - 1) * layout->grid.columns
              + grid_column (&layout->grid, first) - 1]
      = true;
  bool paired = false;
  int points = 0;
  for (;;)
    {
      int unknown[2] = { 0 };
      for (int cell = 0; cell < board.area; cell++)
        unknown[board.mined[cell]] += !board.known[cell];
      if (unknown[false] == 0 || unknown[true] == 0)
        break;
      if (naive_singles (&board))
        continue;
      if (naive_pair (&board))
        paired = true;
      else if (naive_everything (&board, unknown[true]))
        points++;
      else
        return START_OPENING;
    }
  return points > 1    ? START_EVIL
         : points == 1 ? START_HARD
         : paired      ? START_MEDIUM
                       : START_EASY;
}

#endif
