/* The last unfinished game, kept up to date move by move.

   There is one such file.  Of several games, the last to be played has it.  */

#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "formats/save1.h"

/* Zeroed, this has written nothing yet.  */
struct autosave
{
  char *name;
  FILE *stream;
  struct save1_mark mark;
  bool failed;
};

/* Whether some unfinished game is kept.  */
bool autosave_exists (void);

/* Read it into a new *MATCH, or report why not.  */
bool autosave_read (struct match *match);

/* If MATCH is the unfinished game, bring that up to date, or remove it if it
   is over.  If not, make it so only if CLAIM.  */
void autosave_update (struct autosave *autosave, struct match const *match,
                      bool claim);

void autosave_close (struct autosave *autosave);

#endif
