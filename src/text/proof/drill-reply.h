/* The reply to a drill's answer, and the score of a round. */

#ifndef TEXT_PROOF_DRILL_REPLY_H
#define TEXT_PROOF_DRILL_REPLY_H

#include <stdio.h>

#include "drill/course.h"
#include "text/board/diagram.h"

/* Begin the reply to CLAIM about VIEW, if it is uncertain: say how it could
   fail, with a picture if DRAW.  */
void drill_reply_doubt (FILE *out, struct view const *view,
                        struct claim const *claim, bool draw);

/* Go on to say what CLAIM about DRILL is worth, and why; if it is uncertain,
   give the drill's own TIP.  DIAGRAM is of the drill's view.  */
void drill_reply_say (FILE *out, struct diagram *diagram,
                      struct drill const *drill, struct claim const *claim,
                      struct proof const *tip);

/* Sum up a ROUND that has had an answer. */
void drill_reply_score (FILE *out, struct course const *round);

#endif
