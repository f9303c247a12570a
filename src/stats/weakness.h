/* The pattern at which a player guesses most. */

#ifndef STATS_WEAKNESS_H
#define STATS_WEAKNESS_H

#include "stats/summary.h"

enum
{
  RECENT_GAMES = 200
};

struct pattern_tally
{
  int64_t met[PATTERNS], guessed[PATTERNS];
};

struct pattern_tally weakness_tally (struct past_game const *games,
                                     idx_t count);

struct weakness
{
  enum pattern pattern; /* PATTERNS if none stands out. */
  bool sure; /* Else it rests on few cases, but no other pattern was missed. */
  bool recent; /* Whether it rests on the latest RECENT_GAMES alone. */
  int64_t met, guessed;
};

/* The weakness in the COUNT GAMES, the earliest first. */
struct weakness weakness_of (struct past_game const *games, idx_t count);

#endif
