/* The reply to a drill's answer, and the score of a round. */

#ifndef TEXT_DRILL_REPLY_H
#define TEXT_DRILL_REPLY_H

#include <stdio.h>

#include "drill/course.h"

/* The claim that CELL is a MINE, or safe, in a drill whose own tip is TIP. */
struct claim
{
  struct solved const *solved;
  struct proof const *tip;
  cell_id cell;
  bool mine;
};

/* Say what CLAIM is worth, which is ANSWER, and why.  If DRAW, show the cells
   concerned, as the board itself is about to scroll away.  */
void drill_reply_say (FILE *out, struct claim const *claim, enum answer answer,
                      bool draw);

/* Sum up a ROUND that has had an answer. */
void drill_reply_score (FILE *out, struct course const *round);

#endif
