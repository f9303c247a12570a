/* What the tuning programs share.  A function exits with a
   message if its operand is wrong.  */

#ifndef BENCH_TUNING_H
#define BENCH_TUNING_H

#include "board/game.h"
#include "player/playout.h"
#include "solver/guess/candidates.h"

/* TEXT is a whole number from LEAST to MOST.  */
uint64_t tuning_number (char const *text, uint64_t least, uint64_t most);

/* TEXT is a board's size, as in "16x30x99".  Return a game of that size.  */
struct game tuning_game (char const *text);

/* TEXT is "fast" or "best", then any number of ",NAME=VALUE" that change a
   member of its struct, as in "best,breadth.margin=0.9,cuts.1.count=1".  */
struct strategy tuning_strategy (char const *text);

/* Store in CHANCES an unbiased estimate of the chance of winning by each of
   GUESSES, all from the same LAYOUTS layouts, which fit VIEW and follow from
   SEED.  Return false if none can be drawn.  */
bool tuning_play_out (struct playout *playout, struct view const *view,
                      struct candidates const *guesses, int layouts,
                      uint64_t seed, double *chances);

#endif
