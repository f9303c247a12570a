/* All that is to be said of one move: its judgement, and what was better. */

#ifndef JUDGE_HINDSIGHT_H
#define JUDGE_HINDSIGHT_H

#include "judge/judge.h"

struct hindsight
{
  struct judgement judgement;
  struct view seen; /* At the point that was judged. */

  /* Why the judgement's cell was a mine, if it was a blunder; and why another
     was safe, if one was.  Else PROOF_NONE.  What the first has said is marked
     as repeated in the second.  */
  struct proof mine, safe;

  /* Those proofs count on the mines that single numbers prove.  If the player
     had not flagged them, this is set, and SEEN has flags on just those.  */
  bool reflagged;

  /* The flags that opened the judgement's cell, and that nothing proved.  */
  struct cell_list guessed_flags;

  /* The best guess and its risk, if it took a guess and the choice
     mattered.  */
  cell_id guess;
  double guess_risk;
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
