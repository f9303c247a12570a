/* Dealing a board: from a seed and a promise to the mines.  */

#ifndef DEAL_DEAL_H
#define DEAL_DEAL_H

#include "board/game.h"

enum deal_result
{
  DEAL_DONE,
  DEAL_NO_ROOM,     /* The mines do not fit outside what must be clear.  */
  DEAL_TOO_LARGE,   /* For the solver to prove it winnable.  */
  DEAL_NOT_FOUND,   /* None that will do, within the budget.  */
  DEAL_NO_SUCH_TIER /* It is proved that no board has the tier.  */
};

/* What can be told of deal_layout's result without trying.  */
enum deal_result deal_check (struct view const *view, enum start start,
                             cell_id first);

/* Likewise before the first cell is chosen: refuse only if no cell will do.
   DEAL_NO_ROOM means that not even a corner has room.  */
enum deal_result deal_check_anywhere (struct view const *view,
                                      enum start start);

/* Place the mines of GAME, in which nothing is open, so that START holds for
   the cell FIRST.  The result depends on these and SEED alone.  */
enum deal_result deal_layout (struct game *game, enum start start,
                              cell_id first, uint64_t seed);

#endif
