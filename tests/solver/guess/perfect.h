/* Perfect play on a tiny board, by trying everything.  */

#ifndef TESTS_PERFECT_H
#define TESTS_PERFECT_H

#include "../../boards.h"
#include "minmax.h"

enum
{
  MAX_LAYOUTS = 40
};

static struct brute_force brute;

static int best_wins (uint64_t layouts, unsigned opened);

/* LAYOUTS has a bit for each of brute's that is still possible.  */
static int
wins_after (uint64_t layouts, unsigned opened, int cell)
{
  uint64_t parts[NEIGHBORS + 1] = { 0 };
  for (int i = 0; i < brute.count; i++)
    if (layouts >> i & 1 && !(brute.layouts[i] >> cell & 1))
      parts[brute_number (&brute, brute.layouts[i], brute.cells[cell])]
          |= UINT64_C (1) << i;
  int wins = 0;
  for (int number = 0; number <= NEIGHBORS; number++)
    wins += best_wins (parts[number], opened | 1U << cell);
  return wins;
}

/* Try every cell at every turn, with no pruning and no memory.  */
static int
best_wins (uint64_t layouts, unsigned opened)
{
  if (!(layouts & (layouts - 1)))
    return layouts != 0;
  int best = 0;
  for (int cell = 0; cell < brute.size; cell++)
    if (!(opened >> cell & 1))
      {
        int const wins = wins_after (layouts, opened, cell);
        best = MAX (best, wins);
      }
  return best;
}

#endif
