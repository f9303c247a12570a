/* A trial: a position, and what playing out some guesses there gave.

   As text it is one line: rows, columns, mines and seed; the number of cells
   that were guessed to get there, from the first, and those cells; then the
   number of guesses tried, and each one's cell and chance of winning.  */

#ifndef BENCH_TRIAL_H
#define BENCH_TRIAL_H

#include "solver/guess/candidates.h"

enum
{
  MAX_PATH = 64
};

struct trial
{
  int32_t rows, columns, mines;
  uint64_t seed;
  int length;
  cell_id path[MAX_PATH];
  struct candidates guesses; /* Their safeties are not stored.  */
  double chances[MAX_CANDIDATES];
};

void trial_print (struct trial const *trial);

/* Read *TRIAL from standard input.  Return false at the end, and exit if the
   line is malformed.  */
bool trial_scan (struct trial *trial);

#endif
