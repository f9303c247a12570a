/* A game kept on disk move by move, so that no way of ending the program loses
   it.  */

#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include <time.h>

#include "formats/save/save.h"

/* Zeroed, this has no file yet.  */
struct autosave
{
  char *name;
  FILE *stream;  /* It holds the lock.  */
  bool sound;    /* Whether the file has what MARK says, and can grow.  */
  bool finished; /* Whether its end is stored.  The file is then closed.  */
  struct save_mark mark;
  struct timespec stamp; /* As for unfinished_make_latest.  */
};

/* Whether any unfinished game is kept.  */
bool autosave_any (void);

/* Read the latest unfinished game that is not being played into a new *MATCH,
   and give its file to AUTOSAVE; or report why not.  */
bool autosave_resume (struct autosave *autosave, struct match *match,
                      struct display *display);

/* MATCH comes from a save.  If an unfinished game is that same game and has
   come no further, give its file to AUTOSAVE, so that both end together.  */
void autosave_adopt (struct autosave *autosave, struct match const *match);

/* Before a game that is to be kept: look at the other games once, so that no
   move need do so.  */
void autosave_prepare (struct autosave *autosave);

/* Bring MATCH's file up to date, making one if need be.  Once MATCH is over,
   move that to the archive.  A failure costs one warning.  */
void autosave_update (struct autosave *autosave, struct match const *match,
                      struct display const *display);

/* Whether the file holds a game that can still be resumed. */
bool autosave_is_resumable (struct autosave const *autosave);

void autosave_close (struct autosave *autosave);

#endif
