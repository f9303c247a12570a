/* Telling the formats of a recorded game apart.  */

#include <config.h>

#include "formats/record.h"

#include <stdlib.h>
#include <string.h>

#include "c-strcase.h"
#include "common/message.h"
#include "error.h"
#include "formats/board/mbf.h"
#include "formats/replay/readers.h"

enum
{
  MAX_REPLAY_MEBIBYTES = 16,
  MAX_REPLAY_BYTES = MAX_REPLAY_MEBIBYTES << 20
};

enum replay_format
{
  REPLAY_NONE,
  REPLAY_AVF,
  REPLAY_EVF,
  REPLAY_RMV,
  REPLAY_UNSUPPORTED
};

static bool
has_suffix (char const *name, char const *suffix)
{
  char const *dot = strrchr (name, '.');
  return dot && c_strcasecmp (dot, suffix) == 0;
}

/* What READER holds.  The content decides; the name of a binary file only
   helps to say what is wrong with it.  */
static enum replay_format
replay_format (struct reader *reader)
{
  bool const binary = mbf_detect (reader);
  struct span const start = source_preview (
      &reader->source, binary ? SOURCE_SIZE : AVF_SIGNATURE_SIZE);
  if (mbf_is_flawless (start))
    return REPLAY_NONE;
  if (rmv_detect (start))
    return REPLAY_RMV;
  if (evf_detect (start))
    return REPLAY_EVF;
  /* A bundle of EVF games begins much like version 0.  */
  if (binary && !avf_detect (start) && has_suffix (reader->name, ".evfs"))
    return REPLAY_UNSUPPORTED;
  if (evf_resembles (start)
      && !(avf_detect (start) && avf_has_summary (start)))
    return REPLAY_EVF;
  if (avf_detect (start))
    return REPLAY_AVF;
  /* MVF has a signature only in some versions.  */
  if ((start.length >= 2 && memcmp (start.text, "\x11\x4d", 2) == 0)
      || (binary && has_suffix (reader->name, ".mvf")))
    return REPLAY_UNSUPPORTED;
  return binary && has_suffix (reader->name, ".evf") ? REPLAY_EVF
                                                     : REPLAY_NONE;
}

bool
record_is_replay (struct reader *reader)
{
  return replay_format (reader) != REPLAY_NONE;
}

static bool
play (struct reader *reader, enum replay_format format, struct span file,
      struct mouse *mouse, struct notes *notes)
{
  if (file.length > MAX_REPLAY_BYTES)
    return reader_fail (reader, _ ("a replay can have at most %d MiB"),
                        MAX_REPLAY_MEBIBYTES);
  if (format == REPLAY_RMV)
    return rmv_play (file, mouse, notes, reader);
  if (format == REPLAY_EVF)
    return evf_play (file, mouse, notes, reader);
  if (format == REPLAY_AVF)
    return avf_play (file, mouse, notes, reader);
  return reader_fail (reader, _ ("this kind of replay is not supported; AVF "
                                 "from Minesweeper Arbiter, RMV and EVF are"));
}

static bool
read_replay (struct reader *reader, enum replay_format format,
             struct record *record)
{
  idx_t length;
  char *bytes = source_take_all (&reader->source, MAX_REPLAY_BYTES, &length);
  struct mouse mouse = { 0 };
  struct notes notes = { 0 };
  bool const done = !reader_failed (reader)
                    && play (reader, format, (struct span){ bytes, length },
                             &mouse, &notes);
  free (bytes);
  mouse_finish (&mouse);
  if (done)
    *record = (struct record){ .match = mouse.match,
                               .clicks = mouse.clicks,
                               .notes = notes };
  else
    match_free (&mouse.match);
  return done;
}

bool
record_read (struct reader *reader, struct record *record)
{
  enum replay_format const format = replay_format (reader);
  if (format != REPLAY_NONE)
    return read_replay (reader, format, record);
  uint64_t const version = save_read_version (reader);
  if (version == 0)
    return reader_fail_at (reader, 0,
                           _ ("this is neither a saved game of mineswip nor "
                              "an AVF, RMV or EVF replay"));
  *record = (struct record){ 0 };
  if (!save_read (reader, version, false, &record->match, &record->display))
    return false;
  record->clicks = match_actions (&record->match);
  record->notes.date = record->match.finished_at;
  return true;
}

void
record_warn (char const *name, struct record const *record)
{
  struct cautions const *cautions = &record->notes.cautions;
  if (cautions->mode != 0)
    error (0, 0,
           _ ("%s: warning: this game was played in RMV's mode %d, with other "
              "rules or on a known board"),
           quote_file (name), cautions->mode);
  if (cautions->other_result)
    error (0, 0, _ ("%s: warning: %s"), quote_file (name),
           notes_other_result (cautions->stated));
}
