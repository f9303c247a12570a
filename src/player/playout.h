/* Playing a game out from a guess, on layouts drawn at random.  */

#ifndef PLAYER_PLAYOUT_H
#define PLAYER_PLAYOUT_H

#include "solver/guess/strategy.h"
#include "solver/solver.h"

/* Cells that are opened at once, and the chance of a mine in any of them.  */
struct guess
{
  int count;
  cell_id cells[NEIGHBORS];
  double risk;
};

static inline struct guess
guess_at (struct solver const *solver, cell_id cell)
{
  return (struct guess){ 1, { cell }, solver_chance (solver, cell).risk };
}

/* Whether both open the same one cell.  */
static inline bool
is_same_guess (struct guess const *a, struct guess const *b)
{
  return a->count == 1 && b->count == 1 && a->cells[0] == b->cells[0];
}

/* What came of one game.  WON is 1, 0, or the exact chance of an endgame.
   LUCK is roughly how much of that its guesses owed to chance.  It is 0 on
   average, so any multiple of it may be taken off.  */
struct payoff
{
  double won, luck;
};

struct playout;

/* Return a player that follows STRATEGY, which must last.  */
struct playout *playout_new (struct strategy const *strategy);
void playout_free (struct playout *playout);

/* Begin on VIEW, whose odds are exact and which has no safe cell.  The
   position and SEED choose the layouts.  */
void playout_begin (struct playout *playout, struct view const *view,
                    uint64_t seed);

/* Play GUESS out on the first COUNT layouts, and store the PAYOFFS.  Take the
   work from *STEPS, and stop when they are used up.  Return how many games
   were finished.  */
int playout_run (struct playout *playout, struct guess const *guess, int count,
                 struct payoff *payoffs, int64_t *steps);

#endif
