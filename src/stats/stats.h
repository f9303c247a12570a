/* What many games come to. */

#ifndef STATS_STATS_H
#define STATS_STATS_H

#include "stats/trend.h"
#include "stats/weakness.h"

enum
{
  MAX_KINDS_SHOWN = 6
};

/* The games of one kind, ranked or not. */
struct kind_stats
{
  struct kind kind;
  bool ranked;
  bool gaps; /* Whether some games may be missing between them.  */
  idx_t games, wins, streak, best_streak;
  /* Of the wins whose time counts.  SPEED is their median 3BV a second, or 0.
   */
  idx_t timed;
  double best_seconds, median_seconds, speed;
};

struct stats
{
  idx_t games;
  /* The kinds played most, the first of them first; and the rest. */
  int kind_count;
  struct kind_stats kinds[MAX_KINDS_SHOWN];
  idx_t other_kinds, other_games;
  idx_t wins;
  /* Of the LATEST_GAMES: how they ended, and the sums of their guess_tally. */
  idx_t endings[ENDINGS];
  idx_t guesses, poor;
  double cost;
  idx_t unjudged; /* The games that have no grades.  */
  /* The times of the first kind's wins, and the mistakes in each game of its
     size.  */
  struct trend time, mistakes;
  struct weakness weakness;
};

/* Of the COUNT GAMES, at least one, the earliest first. */
struct stats stats_of (struct past_game const *games, idx_t count);

#endif
