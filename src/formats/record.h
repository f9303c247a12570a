/* A recorded game in any format: a save, or the replay of another program.  */

#ifndef FORMATS_RECORD_H
#define FORMATS_RECORD_H

#include "formats/replay/mouse.h"
#include "formats/save/save.h"

struct record
{
  struct match match;
  struct display display;
  int64_t clicks;
  struct cautions cautions; /* For record_warn.  */
  int64_t date; /* In seconds since 1970, or 0 if the file tells none.  */
  bool aided;   /* A replay says that its board was known, or it had aids.  */
  /* Only the mode of an EVF replay sets these.  */
  bool mines_moved; /* Mines could move to spare a guess.  */
  bool no_guess;    /* The board was dealt to need none.  */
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
