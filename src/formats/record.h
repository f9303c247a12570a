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
  /* If the file is a set of games: this one's place in it, from 1, and whether
     more follows.  */
  int32_t part;
  bool followed;
};

/* Whether READER, from which nothing is read yet, holds a replay of a kind
   that can be told, supported or not.  */
bool record_is_replay (struct reader *reader);

/* Read READER, from which nothing is read yet, into a new *RECORD.  Of a set
   of games, read the last.  This prints nothing, and threads may each read
   their own.  */
bool record_read (struct reader *reader, struct record *record);

typedef void record_taker (void *context, struct record *record);

/* As record_read, but give each game that can be read to TAKE, which is to
   free its match.  If there is any other, fail READER.  */
void record_read_all (struct reader *reader, record_taker *take,
                      void *context);

/* Print any CAUTIONS of a record from the file NAME on standard error.  This
   is for one thread at a time.  */
void record_warn (char const *name, struct cautions const *cautions);

#endif
