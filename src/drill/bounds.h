/* What chains of any length can show, worked out forward.  The search for a
   proof stops at a few links, so its failure does not rule a chain out.  */

#ifndef DRILL_BOUNDS_H
#define DRILL_BOUNDS_H

#include "solver/knowledge.h"

/* Whether the clues of KNOWN, each handing bounds to the next, settle any
   unknown cell.  This is for small boards.  */
bool bounds_settle_any (struct knowledge const *known);

#endif
