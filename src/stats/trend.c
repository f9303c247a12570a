/* Trends.

   If the values came in a random order, their correlation R with their places
   would be near 0, and R * sqrt (COUNT - 1) about normal.  Logarithms keep a
   few very long games from drowning the rest.  */

#include <config.h>

#include "stats/trend.h"

#include <math.h>

#include "minmax.h"

/* Chance passes this, either way, about twice in a thousand times. */
#define TELLING_SCORE 3.1
/* Few values cannot reach that, as R is at most 1; but nor does chance often
   sort them this well.  */
#define TELLING_CORRELATION 0.9

static double
mean_of (double const *values, idx_t first, idx_t end)
{
  double sum = 0;
  for (idx_t i = first; i < end; i++)
    sum += values[i];
  return sum / (double) (end - first);
}

static double
correlation_of (double const *values, idx_t count)
{
  double const n = (double) count;
  double mean = 0;
  for (idx_t i = 0; i < count; i++)
    mean += log1p (values[i]) / n;
  double product = 0;
  double squares = 0;
  for (idx_t i = 0; i < count; i++)
    {
      double const deviation = log1p (values[i]) - mean;
      product += deviation * ((double) i - (n - 1) / 2);
      squares += deviation * deviation;
    }
  return squares < 1e-12 ? 0 : product / sqrt (squares * n * (n * n - 1) / 12);
}

struct trend
trend_of (double const *values, idx_t count)
{
  struct trend trend = { .count = count,
                         .third = count / 3,
                         .bar_count = (int) MIN (count, MAX_BARS) };
  for (int i = 0; i < trend.bar_count; i++)
    trend.bars[i]
        = mean_of (values, (idx_t) ((int64_t) i * count / trend.bar_count),
                   (idx_t) ((int64_t) (i + 1) * count / trend.bar_count));
  if (count < TREND_LEAST)
    return trend;

  trend.early = mean_of (values, 0, trend.third);
  trend.late = mean_of (values, count - trend.third, count);
  double const correlation = correlation_of (values, count);
  bool const telling
      = fabs (correlation) > fmin (TELLING_CORRELATION,
                                   TELLING_SCORE / sqrt ((double) count - 1));
  if (!telling || correlation * (trend.late - trend.early) <= 0)
    trend.direction = DIRECTION_NONE;
  else
    trend.direction = correlation < 0 ? DIRECTION_DOWN : DIRECTION_UP;
  return trend;
}

struct interval
wilson_interval (double some, double all)
{
  double const z = 1.959964;
  double const middle = (some + z * z / 2) / (all + z * z);
  double const reach
      = z * sqrt (some * (all - some) / all + z * z / 4) / (all + z * z);
  return (struct interval){ fmax (0, middle - reach),
                            fmin (1, middle + reach) };
}
