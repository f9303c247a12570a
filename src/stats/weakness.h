/* The pattern that costs a player most.  */

#ifndef STATS_WEAKNESS_H
#define STATS_WEAKNESS_H

#include "stats/summary.h"

/* The moves that needed each pattern in some games, and the mistakes among
   them.  */
struct pattern_tally
{
  idx_t games;
  int64_t needed[PATTERNS], mistakes[PATTERNS];
};

struct weakness
{
  struct pattern_tally all, recent;
  /* Of the patterns that are often missed in all the games, the one with the
     most mistakes in the recent ones.  PATTERNS if there is none.  */
  enum pattern pattern;
  /* Whether the recent games have more poor guesses than they have mistakes in
     any one pattern.  */
  bool guessing;
};

/* The weakness in the COUNT GAMES, the earliest first. */
struct weakness weakness_of (struct past_game const *games, idx_t count);

#endif
