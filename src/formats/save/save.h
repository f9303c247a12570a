/* Saved games.  The manual describes the format.

   A save can grow in place.  New lines go at its end, and count only once
   the check line at its start is rewritten to cover them, so the file is a
   whole save at every instant.  */

#ifndef FORMATS_SAVE_SAVE_H
#define FORMATS_SAVE_SAVE_H

#include <stdbool.h>
#include <stdio.h>

#include "board/match.h"
#include "input/reader.h"

/* How a player wants a game shown and advised.  A save keeps these.  */

enum preference
{
  PREFER_NO_DEBRIS,
  PREFER_RULER,
  PREFER_BRIEF,
  PREFER_COUNTER,
  PREFER_FAST,
  PREFERENCES
};

struct display
{
  bool prefers[PREFERENCES];
};

enum
{
  SAVE_VERSION = 4
};

/* What a save holds so far; zeroed for a new one.  */
struct save_mark
{
  uintmax_t lines;
  uint32_t checksum;
  bool dealt, past[PASTS];
  idx_t events, layout_changes;
};

/* Bring the save in the seekable STREAM from *MARK up to MATCH, and flush it.
   Only a new save takes DISPLAY, or mines that have moved.  Return false and
   set errno on failure.  */
bool save_write (FILE *stream, struct match const *match,
                 struct display const *display, struct save_mark *mark);

/* Read the first line, and return the save's version, or 0 if it is none.  */
uint64_t save_read_version (struct reader *reader);

/* Read the rest into a new *MATCH and *DISPLAY.  If the save was GROWING, it
   may have lines beyond its check, which are ignored.  */
bool save_read (struct reader *reader, uint64_t version, bool growing,
                struct match *match, struct display *display);

/* Read only as far as it takes to tell whether the rest has MATCH's size,
   start and seed.  */
bool save_has_board_of (struct reader *reader, struct match const *match);

/* Whether END, the last few bytes of a save, has the line of a game that is
   over.  */
bool save_ends_finished (char const *end);

#endif
