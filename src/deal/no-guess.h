/* The ways to a board that needs no guess, where chance does not give one.
   deal.c chooses among them.  */

#ifndef DEAL_NO_GUESS_H
#define DEAL_NO_GUESS_H

#include "player/player.h"

/* tier-opening.c: composing the first moves of a game, so that they give it a
   tier.  */

/* Deal the mines of LAYOUT again, with an opening at FIRST, so that play meets
   all that TIER asks for, which is more than START_EASY.  Make SETTLED, a
   layout of the same size, mark the cells that play has proved by then.  While
   those stay as they are, and two numbers at a time do the rest, the board is
   of TIER, unless it is large and its mine count matters that early.
   Deduct the work from *STEPS, and return false if they run out.  */
bool tier_opening_deal (struct layout *layout, struct layout *settled,
                        cell_id first, enum start tier, struct rng *rng,
                        int64_t *steps);

/* repair.c: moving mines until a board needs no guess.  */

struct repair_plan
{
  cell_id first;
  enum reasoning reasoning; /* The most that the board may take.  */
  /* If not, let the mines crowd far from FIRST, which fails less.  */
  bool evenly;
  /* Unless null, its mines mark cells that are proved already, and stay.  */
  struct layout const *settled;
};

/* Move the mines of LAYOUT, which has an opening at PLAN's first cell, so that
   the simple rules win from there.  Deduct the work from *STEPS.  Return false
   if this try failed or they ran out; the number of mines is kept anyway.  */
bool repair_layout (struct layout *layout, struct repair_plan const *plan,
                    struct rng *rng, int64_t *steps);

/* spread.c: breaking up the clumps of mines that a repair leaves.  */

/* Move mines of LAYOUT, which is of TIER from its opening at FIRST, until they
   clump no more than those of a random board.  The opening and the tier stay.
   Here START_NO_GUESS stands for any board that the simple rules win.  Deduct
   the work from *STEPS, and stop early if they run out or no move helps.
   Return a measure of the clumping that is left over, 0 if none.  */
int32_t spread_layout (struct layout *layout, cell_id first, enum start tier,
                       struct rng *rng, int64_t *steps);

#endif
