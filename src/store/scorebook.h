/* The scores on disk.  */

#ifndef STORE_SCOREBOOK_H
#define STORE_SCOREBOOK_H

#include "formats/save/scores.h"

/* Read them into the empty SCORES, or report why not.  */
bool scorebook_read (struct scores *scores);

/* Count the finished MATCH, and return whether it set a best time.
   A failure costs only a warning.  */
bool scorebook_add (struct match const *match);

#endif
