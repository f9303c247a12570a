/* The history on disk. */

#include <config.h>

#include "store/history.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/buffer.h"
#include "minmax.h"
#include "store/journal.h"
#include "store/savefile.h"

enum
{
  KEPT_GAMES = 200,
  KEPT_BYTES = 64 << 20,
  /* The entries of those games lie within so many bytes of the history's end.
     If one does not, it is merely written again.  */
  KEPT_ENTRIES_SIZE = KEPT_GAMES * 200,
  /* The last version of the save whose games went into a table of scores.  */
  LAST_SCORED_SAVE = 3
};

/* A stray has no number yet.  It is given this plus its place in the archive,
   which is past any that an entry can have.  */
#define FIRST_STRAY (INT64_MAX / 4)

static bool
add_entry (void *context, struct span entry)
{
  struct history *history = context;
  struct past_game game;
  bool const sound = history_entry_read (entry, &game);
  if (sound)
    VECTOR_PUSH (history->games, game);
  return sound;
}

static int
compare_numbers (void const *first, void const *second)
{
  struct past_game const *a = first;
  struct past_game const *b = second;
  return (a->number > b->number) - (a->number < b->number);
}

/* A game of release 1.1 has only its file's time for a date, and that can
   change between two entries.  */
static bool
is_same_game (struct past_game const *a, struct past_game const *b)
{
  return a->number == b->number
         && (a->date == b->date
             || (a->summary.outdated != b->summary.outdated
                 && a->summary.milliseconds == b->summary.milliseconds));
}

/* Put HISTORY's games in order, each once and with its best summary. */
static void
put_in_order (struct history *history)
{
  struct past_game *games = history->games.items;
  idx_t const count = history->games.length;
  if (count < 2)
    return;
  qsort (games, count, sizeof *games, compare_numbers);
  history->games.length = 1;
  for (idx_t i = 1; i < count; i++)
    {
      struct past_game *kept = &games[history->games.length - 1];
      if (!is_same_game (kept, &games[i]))
        games[history->games.length++] = games[i];
      else if (kept->summary.outdated)
        kept->summary = games[i].summary;
    }
}

/* The entry for the game NUMBER among the first COUNT of HISTORY, which are in
   order; or null.  */
static struct past_game const *
find_entry (struct history const *history, idx_t count, int64_t number)
{
  struct past_game const key = { .number = number };
  return count > 0 ? bsearch (&key, history->games.items, count, sizeof key,
                              compare_numbers)
                   : NULL;
}

int64_t
history_last_number (void)
{
  struct history end = { 0 };
  journal_read_end (&history_format, JOURNAL_FEW_ENTRIES, add_entry, &end);
  int64_t last = 0;
  for (idx_t i = 0; i < end.games.length; i++)
    last = MAX (last, end.games.items[i].number);
  history_free (&end);
  return last;
}

/* Sum up ARCHIVED as *GAME, which has its number, if it can be read.  It is
   JUDGED or not, and QUIETLY is as for archive_read.  One that has gone since
   it was listed is no fault.  */
static bool
sum_up (struct archived_game const *archived, bool judged, bool quietly,
        struct past_game *game)
{
  struct match match;
  struct stat status;
  if (stat (archived->name, &status) != 0 || !S_ISREG (status.st_mode)
      || archive_read (archived, quietly, &match) != SAVEFILE_DONE)
    return false;
  game->summary = judged ? summary_of (&match) : summary_outline (&match);
  game->date
      = match.finished_at ? match.finished_at : MAX (0, status.st_mtime);
  if (summary_is_ranked (&game->summary)
      && savefile_version (archived->name) <= LAST_SCORED_SAVE)
    game->summary.standing = STANDING_SCORED;
  match_free (&match);
  return true;
}

/* Drop those of ARCHIVE's games up to the number LAST that are too many. */
static void
trim (struct archive const *archive, int64_t last)
{
  intmax_t bytes = 0;
  idx_t games = 0;
  for (idx_t i = archive->list.length - 1; i >= 0; i--)
    {
      struct archived_game const *game = &archive->list.items[i];
      struct stat status;
      if (stat (game->name, &status) != 0)
        continue;
      bytes += status.st_size;
      if (++games > 1 && (games > KEPT_GAMES || bytes > KEPT_BYTES)
          && game->number <= last && savefile_is_ours (game->name))
        unlink (game->name);
    }
}

/* Give the game ARCHIVED an entry, unless it cannot be read.  Return false if
   the history cannot be written.  */
static bool
enter (struct archived_game const *archived)
{
  struct past_game game = { .number = archived->number };
  if (!sum_up (archived, true, true, &game))
    return true;
  struct buffer line;
  buffer_open (&line);
  history_entry_write (line.stream, &game);
  bool const written = journal_append (&history_format, buffer_text (&line));
  buffer_close (&line);
  return written;
}

void
history_catch_up (void)
{
  struct history end = { 0 };
  int const lock
      = journal_lock (&history_format, KEPT_ENTRIES_SIZE, add_entry, &end);
  if (lock >= 0)
    {
      put_in_order (&end);
      end.archive = archive_list_numbered ();
      int64_t last = 0;
      for (idx_t i = 0; i < end.archive.list.length; i++)
        {
          struct archived_game const *game = &end.archive.list.items[i];
          struct past_game const *entry
              = find_entry (&end, end.games.length, game->number);
          if ((!entry || entry->summary.outdated) && !enter (game))
            break;
          last = game->number;
        }
      trim (&end.archive, last);
      close (lock);
    }
  history_free (&end);
}

bool
history_read (struct history *history, enum history_use use)
{
  bool const quietly = use == HISTORY_FOR_BEST;
  /* Listed first, a game that is dropped meanwhile has its entry by now. */
  *history = (struct history){ .archive = archive_list () };
  bool sound = journal_read (&history_format, quietly, add_entry, history);
  put_in_order (history);

  idx_t const entries = history->games.length;
  for (idx_t i = 0; i < history->archive.list.length; i++)
    {
      struct archived_game const *archived = &history->archive.list.items[i];
      struct past_game game = { .number = archived->number ? archived->number
                                                           : FIRST_STRAY + i };
      struct past_game const *entry
          = find_entry (history, entries, game.number);
      if (entry && !entry->summary.outdated)
        continue;
      if (sum_up (archived, use == HISTORY_FOR_GRADES, quietly, &game))
        VECTOR_PUSH (history->games, game);
    }
  put_in_order (history);
  return sound;
}

void
history_free (struct history *history)
{
  free (history->games.items);
  archive_free (&history->archive);
}

struct archived_game const *
history_file (struct history const *history, struct past_game const *game)
{
  struct archived_game const *archived = history->archive.list.items;
  if (game->number >= FIRST_STRAY)
    return &archived[game->number - FIRST_STRAY];
  for (idx_t i = 0;
       i < history->archive.list.length && archived[i].number <= game->number;
       i++)
    if (archived[i].number == game->number)
      return &archived[i];
  return NULL;
}
