/* The operands that the tuning programs share.  Each function exits with a
   message if its operand is wrong.  */

#ifndef BENCH_TUNING_H
#define BENCH_TUNING_H

#include "board/game.h"
#include "solver/guess/strategy.h"

/* TEXT is a whole number from LEAST to MOST.  */
uint64_t tuning_number (char const *text, uint64_t least, uint64_t most);

/* TEXT is a board's size, as in "16x30x99".  Return a game of that size.  */
struct game tuning_game (char const *text);

/* TEXT is "fast" or "best", then any number of ",NAME=VALUE" that change a
   member of its struct, as in "best,breadth.margin=0.9,cuts.1.count=1".  */
struct strategy tuning_strategy (char const *text);

#endif
