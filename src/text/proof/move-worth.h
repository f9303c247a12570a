/* The judge's findings on a move, in sentences.  A loss, a slip and a review
   all use these.  */

#ifndef TEXT_PROOF_MOVE_WORTH_H
#define TEXT_PROOF_MOVE_WORTH_H

#include <stdio.h>

#include "judge/hindsight.h"
#include "text/board/diagram.h"

/* What is told after a blunder.  */
enum blunder_account
{
  BLUNDER_MINE_ONLY,
  BLUNDER_WITH_BETTER_MOVE
};

/* Say what the move of HINDSIGHT was worth, which wrong or guessed flags it
   trusted, and what was better.  */
void worth_say (FILE *out, struct hindsight const *hindsight,
                enum blunder_account account);

/* Go on with its one proof.  DIAGRAM is of the view of HINDSIGHT and has no
   marks yet.  It gets the move and the better one too.  */
void worth_prove (FILE *out, struct diagram *diagram,
                  struct hindsight const *hindsight,
                  enum blunder_account account);

/* Say if fair play spared the move, or had to leave it to chance. */
void worth_say_fair (FILE *out, struct judgement const *judgement);

#endif
