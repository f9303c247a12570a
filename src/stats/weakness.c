/* Finding a weak pattern.

   A pattern stands out if chance would hardly give it so many of the guesses,
   by Fisher's exact test against all the others.  Of those that do, the
   weakest has the highest rate that its cases vouch for.  */

#include <config.h>

#include "stats/weakness.h"

#include <math.h>

#include "stats/trend.h"

#define SURE_CHANCE 0.001
#define LIKELY_CHANCE 0.05
/* Over thousands of games even a trifle is no chance.  A weak pattern's rate
   is at least this much above that of the others.  */
#define LEAST_EXCESS 0.02

struct pattern_tally
weakness_tally (struct past_game const *games, idx_t count)
{
  struct pattern_tally tally = { 0 };
  for (idx_t i = 0; i < count; i++)
    for (int pattern = 0; pattern < PATTERNS; pattern++)
      {
        tally.met[pattern] += games[i].summary.needed[pattern];
        tally.guessed[pattern] += games[i].summary.mistakes[pattern];
      }
  return tally;
}

static double
log_choose (int64_t all, int64_t some)
{
  return lgamma ((double) all + 1) - lgamma ((double) some + 1)
         - lgamma ((double) (all - some) + 1);
}

/* The chance that MET of ALL cases hold at least GUESSED of the GUESSES, which
   is more than their share.  */
static double
chance_of (int64_t met, int64_t guessed, int64_t all, int64_t guesses)
{
  double sum = 0;
  double term = 1;
  for (int64_t k = guessed; k <= met && k <= guesses && term > 1e-9 * sum; k++)
    {
      term = exp (log_choose (met, k) + log_choose (all - met, guesses - k)
                  - log_choose (all, guesses));
      sum += term;
    }
  return sum;
}

static struct weakness
weakness_in (struct past_game const *games, idx_t count)
{
  struct pattern_tally const tally = weakness_tally (games, count);
  int64_t all = 0;
  int64_t guesses = 0;
  for (int i = 0; i < PATTERNS; i++)
    {
      all += tally.met[i];
      guesses += tally.guessed[i];
    }

  struct weakness weakness = { .pattern = PATTERNS };
  double highest = 0;
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    {
      int64_t const met = tally.met[pattern];
      int64_t const guessed = tally.guessed[pattern];
      if (guessed < 2 || met == all
          || (double) guessed / (double) met
                 < (double) (guesses - guessed) / (double) (all - met)
                       + LEAST_EXCESS)
        continue;
      double const chance = chance_of (met, guessed, all, guesses);
      double const rate = wilson_interval ((double) guessed, (double) met).low;
      if (chance < (guessed == guesses ? LIKELY_CHANCE : SURE_CHANCE)
          && rate > highest)
        {
          weakness = (struct weakness){ pattern, chance < SURE_CHANCE, false,
                                        met, guessed };
          highest = rate;
        }
    }
  return weakness;
}

struct weakness
weakness_of (struct past_game const *games, idx_t count)
{
  struct weakness recent = { .sure = false };
  if (count > RECENT_GAMES)
    recent = weakness_in (games + count - RECENT_GAMES, RECENT_GAMES);
  recent.recent = true;
  return recent.sure ? recent : weakness_in (games, count);
}
