/* Random numbers that are the same on every machine.  */

#include <config.h>

#include "board/rng.h"

#include <assert.h>

struct rng
rng_make (uint64_t seed)
{
  struct rng rng;
  for (int i = 0; i < 4; i++)
    {
      seed += UINT64_C (0x9e3779b97f4a7c15);
      rng.state[i] = rng_mix (seed);
    }
  return rng;
}

static uint64_t
rotate (uint64_t bits, int count)
{
  return bits << count | bits >> (64 - count);
}

static uint32_t
next_32_bits (struct rng *rng)
{
  uint64_t const a = rng->state[0];
  uint64_t const b = rng->state[1];
  uint64_t const c = rng->state[2] ^ a;
  uint64_t const d = rng->state[3] ^ b;
  *rng = (struct rng){ { a ^ d, b ^ c, c ^ b << 17, rotate (d, 45) } };
  return rotate (b * 5, 7) * 9 >> 32;
}

/* Scale a 32-bit draw to the range.  2^32 mod BOUND of the draws would give
   some results one chance more than the others, and are drawn again.  */
int32_t
rng_below (struct rng *rng, int32_t bound)
{
  uint32_t const range = bound;
  for (;;)
    {
      uint64_t scaled = (uint64_t) next_32_bits (rng) * range;
      uint32_t fraction = scaled;
      if (fraction >= range || fraction >= -range % range)
        return (int32_t) (scaled >> 32);
    }
}

/* A number from 0 up to 1, with as many random bits as a double holds.  */
static double
random_fraction (struct rng *rng)
{
  double const high = rng_below (rng, 1 << 26);
  double const low = rng_below (rng, 1 << 27);
  return high * 0x1p-26 + low * 0x1p-53;
}

int32_t
rng_pick (double const *weights, int32_t count, struct rng *rng)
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
