/* Finding the weakest pattern.

   Mistakes are counted, not rated: a common pattern that is missed now and
   then loses more games than a rare one that is always missed.  */

#include <config.h>

#include "stats/weakness.h"

enum
{
  /* A pattern is often missed if it has so many mistakes, and they are at
     least one in so many of its cases.  */
  LEAST_MISTAKES = 5,
  MOST_CASES_A_MISTAKE = 10,
  /* The recent games go back until they have so many mistakes, or are so many.
     That is enough to rank the patterns, and soon forgets one that has been
     learned.  */
  RECENT_MISTAKES = 60,
  RECENT_GAMES = 200
};

static bool
is_often_missed (struct pattern_tally const *tally, enum pattern pattern)
{
  int64_t const mistakes = tally->mistakes[pattern];
  return mistakes >= LEAST_MISTAKES
         && mistakes * MOST_CASES_A_MISTAKE >= tally->needed[pattern];
}

struct weakness
weakness_of (struct past_game const *games, idx_t count)
{
  struct weakness weakness = { .pattern = PATTERNS };
  struct pattern_tally *all = &weakness.all;
  int64_t poor = 0;
  for (int64_t mistakes = 0; all->games < count;)
    {
      bool const recent
          = mistakes < RECENT_MISTAKES && all->games < RECENT_GAMES;
      struct summary const *game = &games[count - ++all->games].summary;
      for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
        {
          all->needed[pattern] += game->needed[pattern];
          all->mistakes[pattern] += game->mistakes[pattern];
          mistakes += game->mistakes[pattern];
        }
      if (recent)
        {
          weakness.recent = *all;
          poor += game->guesses.poor;
        }
    }

  weakness.guessing = true;
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    weakness.guessing &= poor > weakness.recent.mistakes[pattern];

  int64_t most = 0;
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    if (is_often_missed (all, pattern)
        && weakness.recent.mistakes[pattern] > most)
      {
        weakness.pattern = pattern;
        most = weakness.recent.mistakes[pattern];
      }
  return weakness;
}
