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
  REPLAY_EVFS,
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
  /* EVFS begins much like version 0 of EVF.  */
  if (binary && evfs_detect (start))
    return REPLAY_EVFS;
  if (evf_detect (start))
    return REPLAY_EVF;
  if (evfs_resembles (start)
      || (binary && !avf_detect (start) && has_suffix (reader->name, ".evfs")))
    return REPLAY_EVFS;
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
  if (format == REPLAY_EVF || format == REPLAY_EVFS)
    return evf_play (file, mouse, notes, reader);
  if (format == REPLAY_AVF)
    return avf_play (file, mouse, notes, reader);
  return reader_fail (reader, _ ("this kind of replay is not supported; AVF "
                                 "from Minesweeper Arbiter, RMV and EVF are"));
}

/* Read FILE, a single game of FORMAT, into a new *RECORD, or fail READER.  */
static bool
read_replay (struct reader *reader, enum replay_format format,
             struct span file, struct record *record)
{
  struct mouse mouse = { 0 };
  struct notes notes = { 0 };
  bool const done = play (reader, format, file, &mouse, &notes);
  mouse_finish (&mouse);
  if (done)
    *record = (struct record){ .match = mouse.match,
                               .clicks = mouse.clicks,
                               .notes = notes };
  else
    match_free (&mouse.match);
  return done;
}

/* Return all of READER's bytes in new memory, and store in the empty GAMES
   the part that each game has.  */
static char *
load (struct reader *reader, enum replay_format format, struct evfs *games)
{
  bool const set = format == REPLAY_EVFS;
  struct span file;
  char *bytes = source_take_all (
      &reader->source, set ? EVFS_MAX_BYTES : MAX_REPLAY_BYTES, &file.length);
  file.text = bytes;
  if (!set)
    VECTOR_PUSH (games->list, file);
  else if (!reader_failed (reader))
    evfs_split (file, games, reader);
  return bytes;
}

static bool
read_save (struct reader *reader, struct record *record)
{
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

static bool
read_last (struct reader *reader, enum replay_format format,
           struct record *record)
{
  if (format == REPLAY_NONE)
    return read_save (reader, record);
  struct evfs games = { 0 };
  char *bytes = load (reader, format, &games);
  bool const done
      = games.list.length > 0 && !reader_failed (reader)
        && read_replay (reader, format,
                        games.list.items[games.list.length - 1], record);
  if (done && format == REPLAY_EVFS)
    record->part = (int32_t) games.list.length;
  free (games.list.items);
  free (bytes);
  return done;
}

bool
record_read (struct reader *reader, struct record *record)
{
  return read_last (reader, replay_format (reader), record);
}

static void
read_set (struct reader *reader, record_taker *take, void *context)
{
  struct evfs games = { 0 };
  char *bytes = load (reader, REPLAY_EVFS, &games);
  /* A reader keeps only its first fault, so one serves for all the games.  */
  struct reader bad = { 0 };
  int32_t bad_count = 0;
  int32_t first_bad = 0;
  for (int32_t part = 1; part <= games.list.length; part++)
    {
      struct record record;
      if (read_replay (&bad, REPLAY_EVF, games.list.items[part - 1], &record))
        {
          record.part = part;
          record.followed = part < games.list.length || reader_failed (reader);
          take (context, &record);
        }
      else if (bad_count++ == 0)
        first_bad = part;
    }
  if (bad_count == 1)
    reader_fail (reader, _ ("game %d cannot be read: %s"), first_bad,
                 bad.fault);
  else if (bad_count > 1)
    reader_fail (reader,
                 ngettext ("%d game cannot be read, such as game %d: %s",
                           "%d games cannot be read, such as game %d: %s",
                           bad_count),
                 bad_count, first_bad, bad.fault);
  free (games.list.items);
  free (bytes);
}

void
record_read_all (struct reader *reader, record_taker *take, void *context)
{
  enum replay_format const format = replay_format (reader);
  struct record record;
  if (format == REPLAY_EVFS)
    read_set (reader, take, context);
  else if (read_last (reader, format, &record))
    take (context, &record);
}

void
record_warn (char const *name, struct cautions const *cautions)
{
  if (cautions->mode != 0)
    error (0, 0,
           _ ("%s: warning: this game was played in RMV's mode %d, with other "
              "rules or on a known board"),
           quote_file (name), cautions->mode);
  if (cautions->other_result)
    error (0, 0, _ ("%s: warning: %s"), quote_file (name),
           notes_other_result (cautions->stated));
}
