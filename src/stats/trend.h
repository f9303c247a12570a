/* What chance would explain: how far a rate may be off, and whether a figure
   changes from game to game by more than that.  */

#ifndef STATS_TREND_H
#define STATS_TREND_H

#include "idx.h"

enum
{
  MAX_BARS = 60,
  TREND_LEAST = 10 /* The fewest values that are tested. */
};

enum direction
{
  DIRECTION_UNTOLD, /* There are too few values. */
  DIRECTION_NONE,
  DIRECTION_DOWN,
  DIRECTION_UP
};

struct trend
{
  idx_t count;
  enum direction direction;
  /* The means of the first and the last THIRD values. */
  idx_t third;
  double early, late;
  /* The means of equal stretches. */
  int bar_count;
  double bars[MAX_BARS];
};

/* The trend of the COUNT VALUES, none of them negative, the earliest first. */
struct trend trend_of (double const *values, idx_t count);

struct interval
{
  double low, high;
};

/* Wilson's 95% interval for the rate of SOME in ALL cases.  It holds for few
   cases and extreme rates too.  */
struct interval wilson_interval (double some, double all);

#endif
