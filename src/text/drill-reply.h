/* The reply to a drill's answer, and the score of a round. */

#ifndef TEXT_DRILL_REPLY_H
#define TEXT_DRILL_REPLY_H

#include <stdio.h>

#include "drill/course.h"

/* Say what CLAIM about DRILL is worth, and why; if it is uncertain, give the
   drill's own TIP.  If DRAW, show the cells concerned, as the board itself is
   about to scroll away.  */
void drill_reply_say (FILE *out, struct drill const *drill,
                      struct claim const *claim, struct proof const *tip,
                      bool draw);

/* Sum up a ROUND that has had an answer. */
void drill_reply_score (FILE *out, struct course const *round);

#endif
