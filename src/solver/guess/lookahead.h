/* Finding the traits of a guess, and of the moves that may follow it.

   The results mean nothing once the engine is overdue.  */

#ifndef SOLVER_GUESS_LOOKAHEAD_H
#define SOLVER_GUESS_LOOKAHEAD_H

#include "solver/guess/candidates.h"

struct measured_move;

/* Zero it before its first use.  */
struct lookahead
{
  struct engine *engine;
  struct strategy const *strategy;
  /* The odds of the real position, and the trail's length there.  */
  struct odds const *odds;
  idx_t root;
  double least_risk, earliness;
  /* A hash table, whose entries are stale unless of this GENERATION.  */
  struct measured_move *measured;
  uint64_t generation;
  /* Scratch space.  */
  struct odds later[MAX_DEPTH];
  VECTOR (bool) open;
};

/* Get ready for ENGINE's position, which has ODDS and no safe cell.  */
void lookahead_begin (struct lookahead *look, struct engine *engine,
                      struct odds const *odds,
                      struct strategy const *strategy);

/* Store in MOVES the traits of GUESS, then those to expect of each move after
   it if all go well, DEPTH in all.  */
void lookahead_measure (struct lookahead *look, struct candidate guess,
                        int depth, struct traits *moves);

/* What a guess leads to, exactly.  */
struct prospect
{
  /* The chance that it is safe, and that then another cell is certainly safe
     or the game is won.  */
  double progress;
  bool dead; /* Whether it can show only NUMBER.  */
  int number;
};

/* Store in *PROSPECT that of CELL, which has RISK, in ENGINE's position.
   Return false if ENGINE is overdue.  */
bool lookahead_prospect (struct engine *engine, cell_id cell, double risk,
                         struct prospect *prospect);

void lookahead_free (struct lookahead *look);

#endif
