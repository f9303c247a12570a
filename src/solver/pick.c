/* A random choice among things of unequal weight.  */

#include <config.h>

#include "solver/pick.h"

#include <assert.h>

/* A number from 0 up to 1, with as many random bits as a double holds.  */
static double
random_fraction (struct rng *rng)
{
  double const high = rng_below (rng, 1 << 26);
  double const low = rng_below (rng, 1 << 27);
  return high * 0x1p-26 + low * 0x1p-53;
}

int32_t
pick_by_weight (double const *weights, int32_t count, struct rng *rng)
{
  double total = 0;
  for (int32_t i = 0; i < count; i++)
    total += weights[i];
  double const target = random_fraction (rng) * total;

  int32_t chosen = -1;
  double sum = 0;
  for (int32_t i = 0; i < count && sum <= target; i++)
    if (weights[i] > 0)
      {
        chosen = i;
        sum += weights[i];
      }
  assert (chosen >= 0);
  return chosen;
}
