/* All that is to be said of one move: its judgement, and what was better. */

#ifndef JUDGE_HINDSIGHT_H
#define JUDGE_HINDSIGHT_H

#include "judge/judge.h"

struct hindsight
{
  struct judgement judgement;
  struct view seen; /* At the point that was judged. */

  /* Why the judgement's cell was a mine, if it was a blunder.  Otherwise why
     the cell SAFE was safe, or PROOF_NONE.  */
  struct proof proof;

  /* That proof counts on the mines that single numbers prove.  If the player
     had not flagged them, this is set, and SEEN has flags on just those.  */
  bool reflagged;

  /* The flags that opened the judgement's cell, and that nothing proved.  */
  struct cell_list guessed_flags;

  /* A cell that was safe.  Or else the best guess and its risk, if the choice
     mattered.  Each may be NO_CELL.  */
  cell_id safe, guess;
  double guess_risk;

  /* How a forced guess compares with the best, and why.  */
  struct advice advice;
};

/* Return the new hindsight of EVENT, made after the first INDEX events of
   MATCH.  It is a slip or a move that opens cells, and its grade is not safe.
 */
struct hindsight *hindsight_new (struct match const *match, idx_t index,
                                 struct event event);
void hindsight_free (struct hindsight *hindsight);

/* The cell that was better to open, or NO_CELL. */
cell_id hindsight_better_cell (struct hindsight const *hindsight);

#endif
