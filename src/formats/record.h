/* A recorded game in any format: a save, or the replay of another program.  */

#ifndef FORMATS_RECORD_H
#define FORMATS_RECORD_H

#include "formats/replay/notes.h"
#include "formats/save/save.h"

struct record
{
  struct match match;
  struct display display;
  int64_t clicks;
  struct notes notes; /* A save has only a date.  */
};

/* Whether READER, from which nothing is read yet, holds a replay of a kind
   that can be told, supported or not.  */
bool record_is_replay (struct reader *reader);

/* Read READER, from which nothing is read yet, into a new *RECORD.  This
   prints nothing, and threads may each read their own.  */
bool record_read (struct reader *reader, struct record *record);

/* Print any cautions of RECORD, from the file NAME, on standard error.  This
   is for one thread at a time.  */
void record_warn (char const *name, struct record const *record);

#endif
