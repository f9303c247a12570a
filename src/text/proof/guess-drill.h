/* What is said of a drill in guessing.  Each function adds what it names to a
   DIAGRAM of the position.  */

#ifndef TEXT_PROOF_GUESS_DRILL_H
#define TEXT_PROOF_GUESS_DRILL_H

#include <stdio.h>

#include "drill/drill.h"
#include "text/board/diagram.h"

/* Keep in sight all that it takes to work the drill out.  */
void guess_drill_show (struct diagram *diagram);

/* Name the IDEA of DILEMMA.  If MORE, add how often the best guess wins.  */
void guess_drill_nudge (FILE *out, struct dilemma const *dilemma,
                        enum idea idea, bool more);

/* Say whether CLAIM is the best guess, and why.  */
void guess_drill_reply (FILE *out, struct diagram *diagram,
                        struct claim const *claim);

#endif
