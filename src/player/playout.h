/* Valuing guesses by playing them out.  */

#ifndef PLAYER_PLAYOUT_H
#define PLAYER_PLAYOUT_H

#include "board/layout.h"
#include "board/view.h"
#include "solver/guess/candidates.h"

struct playout;

/* Return a player that follows STRATEGY on boards the size of GRID.  */
struct playout *playout_new (struct grid const *grid,
                             struct strategy const *strategy);
void playout_free (struct playout *playout);

/* Store in CHANCES an unbiased estimate of the chance of winning by each of
   GUESSES, all from the same LAYOUTS layouts that fit VIEW.  Return false if
   VIEW is too hard to count.  */
bool playout_value (struct playout *playout, struct view const *view,
                    struct candidates const *guesses, int layouts,
                    struct rng *rng, double *chances);

#endif
