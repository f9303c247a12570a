/* Drawing a layout that fits a position.  */

#ifndef BENCH_SAMPLE_H
#define BENCH_SAMPLE_H

#include "board/layout.h"
#include "solver/odds.h"

/* Make LAYOUT one of those that fit ENGINE's position, each as likely.  ODDS
   is scratch space.  Return false if the position is too hard to count.  */
bool sample_layout (struct layout *layout, struct engine *engine,
                    struct odds *odds, struct rng *rng);

#endif
