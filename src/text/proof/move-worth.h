/* The judge's findings on a move, in sentences.  A loss, a slip and a review
   all use these.  */

#ifndef TEXT_PROOF_MOVE_WORTH_H
#define TEXT_PROOF_MOVE_WORTH_H

#include <stdio.h>

#include "judge/hindsight.h"
#include "text/board/diagram.h"

/* Say what the move of HINDSIGHT was worth, and name the wrong or guessed
   flags that it trusted.  */
void worth_say (FILE *out, struct hindsight const *hindsight);

/* Say if fair play spared the move, or had to leave it to chance. */
void worth_say_fair (FILE *out, struct judgement const *judgement);

/* How much is proved of what was better.  */
enum proving
{
  PROVE_NOTHING,
  PROVE_MISTAKE, /* A blunder's mine, or else the safe cell.  */
  PROVE_ALL
};

/* Say what was better.  Prove as much as fits in ROOM lines with its picture,
   but no less than LEAST.  DIAGRAM is of the view of HINDSIGHT and has no
   marks yet.  It gets the move and the better one too.  */
void worth_say_better (FILE *out, struct diagram *diagram,
                       struct hindsight const *hindsight, int room,
                       enum proving least);

/* CHANCE in percent.  One decimal of it shows 0 or 100 only for a
   certainty.  */
double worth_percent (double chance);

#endif
