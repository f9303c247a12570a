/* Telling the formats of a recorded game apart.  */

#include <config.h>

#include "formats/record.h"

#include <stdlib.h>
#include <string.h>

#include "c-strcase.h"
#include "common/message.h"
#include "error.h"
#include "formats/board/mbf.h"
#include "formats/replay/avf.h"
#include "formats/replay/rmv.h"

enum
{
  MAX_REPLAY_MEBIBYTES = 16,
  MAX_REPLAY_BYTES = MAX_REPLAY_MEBIBYTES << 20
};

static bool
has_suffix (char const *name, char const *suffix)
{
  char const *dot = strrchr (name, '.');
  return dot && c_strcasecmp (dot, suffix) == 0;
}

/* EVF has no signature, and MVF has one only in some versions.  */
static bool
is_unsupported (struct reader *reader, struct span start)
{
  return (start.length >= 2 && memcmp (start.text, "\x11\x4d", 2) == 0)
         || (mbf_detect (reader)
             && (has_suffix (reader->name, ".evf")
                 || has_suffix (reader->name, ".mvf")));
}

bool
record_is_replay (struct reader *reader)
{
  struct span const start = source_preview (
      &reader->source, mbf_detect (reader) ? SOURCE_SIZE : AVF_SIGNATURE_SIZE);
  return !mbf_is_flawless (start)
         && (rmv_detect (start) || avf_detect (start)
             || is_unsupported (reader, start));
}

static bool
play (struct reader *reader, struct span file, struct mouse *mouse,
      struct notes *notes)
{
  if (file.length > MAX_REPLAY_BYTES)
    return reader_fail (reader, _ ("a replay can have at most %d MiB"),
                        MAX_REPLAY_MEBIBYTES);
  if (rmv_detect (file))
    return rmv_play (file, mouse, notes, reader);
  if (avf_detect (file))
    return avf_play (file, mouse, notes, reader);
  return reader_fail (reader, _ ("this kind of replay is not supported; AVF "
                                 "from Minesweeper Arbiter and RMV are"));
}

static bool
read_replay (struct reader *reader, struct record *record)
{
  idx_t length;
  char *bytes = source_take_all (&reader->source, MAX_REPLAY_BYTES, &length);
  struct mouse mouse = { 0 };
  struct notes notes = { 0 };
  bool const done
      = !reader_failed (reader)
        && play (reader, (struct span){ bytes, length }, &mouse, &notes);
  free (bytes);
  mouse_finish (&mouse);
  if (done)
    *record = (struct record){ .match = mouse.match,
                               .clicks = mouse.clicks,
                               .cautions = notes.cautions,
                               .date = notes.date };
  else
    match_free (&mouse.match);
  return done;
}

bool
record_read (struct reader *reader, struct record *record)
{
  if (record_is_replay (reader))
    return read_replay (reader, record);
  uint64_t const version = save_read_version (reader);
  if (version == 0)
    return reader_fail_at (reader, 0,
                           _ ("this is neither a saved game of mineswip nor "
                              "an AVF or RMV replay"));
  *record = (struct record){ 0 };
  if (!save_read (reader, version, false, &record->match, &record->display))
    return false;
  record->clicks = match_actions (&record->match);
  return true;
}

void
record_warn (char const *name, struct record const *record)
{
  struct cautions const *cautions = &record->cautions;
  if (cautions->mode != 0)
    error (0, 0,
           _ ("%s: warning: this game was played in RMV's mode %d, with other "
              "rules or on a known board"),
           quote_file (name), cautions->mode);
  if (cautions->other_result)
    error (0, 0, _ ("%s: warning: %s"), quote_file (name),
           notes_other_result (cautions->stated));
}
