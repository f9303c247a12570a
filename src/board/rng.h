/* Random numbers that are the same on every machine.

   The generator is Blackman and Vigna's xoshiro256**.  A seed names a board
   in every release, so no function here may ever change its results.  */

#ifndef BOARD_RNG_H
#define BOARD_RNG_H

#include <stdint.h>

struct rng
{
  uint64_t state[4];
};

struct rng rng_make (uint64_t seed);

/* Return a number below BOUND, each equally likely.  BOUND is positive.  */
int32_t rng_below (struct rng *rng, int32_t bound);

/* Scramble BITS one to one (SplitMix64's output function).  */
static inline uint64_t
rng_mix (uint64_t bits)
{
  bits = (bits ^ bits >> 30) * UINT64_C (0xbf58476d1ce4e5b9);
  bits = (bits ^ bits >> 27) * UINT64_C (0x94d049bb133111eb);
  return bits ^ bits >> 31;
}

/* Return an index into the COUNT WEIGHTS, with a chance in proportion to its
   weight.  At least one is positive, and one that is zero is never chosen.

   RNG advances alike whatever the weights are.  So where machines round them
   differently, the choice differs only if it falls within that rounding, and
   later choices are not put out of step.  */
int32_t rng_pick (double const *weights, int32_t count, struct rng *rng);

#endif
