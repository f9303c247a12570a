/* Saved games.  The manual describes the format.

   A save can grow in place.  New lines go at its end, and count only once
   the check line at its start is rewritten to cover them, so the file is a
   whole save at every instant.  */

#ifndef FORMATS_SAVE1_H
#define FORMATS_SAVE1_H

#include <stdio.h>

#include "formats/match.h"
#include "input/reader.h"

/* What a save holds so far; zeroed for a new one.  */
struct save1_mark
{
  uintmax_t lines;
  uint32_t checksum;
  bool dealt;
  unsigned traits;
  idx_t moves, slips;
};

/* Bring the save in the seekable STREAM from *MARK up to MATCH, and flush it.
   Return false and set errno on failure.  */
bool save1_write (FILE *stream, struct match const *match,
                  struct save1_mark *mark);

/* Whether READER begins as a save of any version does.  */
bool save1_detect (struct reader *reader);

/* Read a save into a new *MATCH.  If it was GROWING, it may have lines beyond
   its check, which are ignored.  */
bool save1_read (struct reader *reader, bool growing, struct match *match);

#endif
