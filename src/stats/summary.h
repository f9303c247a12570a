/* All that the statistics need of a game, so that it is judged only once. */

#ifndef STATS_SUMMARY_H
#define STATS_SUMMARY_H

#include "board/kind.h"
#include "solver/proof/pattern.h"

enum ending
{
  ENDING_UNFINISHED,
  ENDING_WON,
  /* The rest are losses.  */
  ENDING_BAD_LUCK, /* Lost to the first cell, or to a sound forced guess. */
  ENDING_POOR_GUESS,
  ENDING_NEEDLESS_GUESS,
  ENDING_BLUNDER,
  ENDING_FORCED_GUESS, /* One whose cost is not known.  */
  ENDING_HASTY, /* Any of the last four, in the first second of a replay. */
  ENDING_LOST,  /* On a board that could not be judged. */
  ENDINGS
};

struct judgement;

/* The cause of a loss by the move FATAL.  */
enum ending ending_of (struct judgement const *fatal);

enum standing
{
  STANDING_UNRANKED,
  STANDING_RANKED,
  /* A release up to 1.2 ranked it, so it is in the table of scores that those
     kept.  In an outdated summary, this only means that it had no help.  */
  STANDING_SCORED
};

enum
{
  /* The statistics tell of the losses and guesses of so many games.  */
  LATEST_GAMES = 100,
  COST_UNITS = 10000, /* In a whole game.  */
  MAX_COSTED_GUESSES = INT32_MAX / COST_UNITS
};

/* The forced guesses whose cost is known, the poor ones among them, and the
   sum of their costs.  */
struct guess_tally
{
  int32_t count, poor, cost;
};

struct summary
{
  struct kind kind;
  uint8_t ending;
  uint8_t standing;
  bool timed;     /* Whether its time says how fast it was played. */
  bool judged;    /* Whether the grades and the patterns below are known. */
  bool estimated; /* Whether any of those grades rests on an estimate.  */
  bool outdated;  /* Release 1.2 made it, and named the patterns otherwise.  */
  bool costed;    /* Whether the costs of its guesses were sought.  */
  int32_t three_bv;
  int64_t milliseconds;
  int32_t forced, early, missed, blunders;
  int32_t hasty; /* Those of the last two that are no mistakes.  */
  struct guess_tally guesses; /* None of a retry, nor a hasty one.  */
  /* The moves that needed each pattern, and the mistakes among them.  A safe
     move after advice is left out.  So is a retry, which repeats its original.
   */
  uint16_t needed[PATTERNS], mistakes[PATTERNS];
};

struct past_game
{
  struct summary summary;
  int64_t date;   /* In seconds since 1970. */
  int64_t number; /* In the archive, or among the files named. */
  int32_t part;   /* Its place in a file that is a set of games.  */
  /* The rest are only of a file that was named.  */
  bool abandoned;  /* Whether it is a replay that stops before its end.  */
  bool followed;   /* Whether more follows in its set.  */
  bool beside_gap; /* Whether another game of its set could not be read.  */
  uint64_t fingerprint;
};

/* Sum up MATCH, but do not judge it.  */
struct summary summary_outline (struct match const *match);

/* Play MATCH again from its start, and sum it up, with or without the COSTS of
   its guesses.  */
struct summary summary_of (struct match *match, bool costs);

static inline bool
summary_lacks_costs (struct summary const *summary)
{
  return summary->forced > 0 && !summary->costed;
}

/* Add those to the SUMMARY of MATCH.  Return the work that they took, in the
   player's steps.  */
int64_t summary_add_costs (struct summary *summary, struct match *match);

static inline bool
summary_is_ranked (struct summary const *summary)
{
  return summary->standing != STANDING_UNRANKED;
}

static inline bool
summary_is_timed_win (struct summary const *summary)
{
  return summary->ending == ENDING_WON && summary->timed;
}

static inline double
summary_mistakes (struct summary const *summary)
{
  return (double) summary->missed + summary->blunders - summary->hasty;
}

/* Whether the game had a mistake, be it only a slip.  */
bool summary_has_mistakes (struct summary const *summary);

#endif
