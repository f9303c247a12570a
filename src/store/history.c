/* The history on disk. */

#include <config.h>

#include "store/history.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/buffer.h"
#include "common/progress.h"
#include "minmax.h"
#include "store/journal.h"
#include "store/savefile.h"

enum
{
  KEPT_GAMES = 200,
  KEPT_BYTES = 64 << 20,
  /* The entries of those games lie within so many bytes of the history's end.
     If one does not, it is merely written again.  */
  KEPT_ENTRIES_SIZE = KEPT_GAMES * 250,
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

/* The more that SUMMARY tells, the higher this is.  */
static int
completeness (struct summary const *summary)
{
  return summary->outdated ? 0 : 1 + summary->costed;
}

/* A game of release 1.1 has only its file's time for a date, and that can
   change between two entries.  */
static bool
is_same_game (struct past_game const *a, struct past_game const *b)
{
  return a->number == b->number
         && (a->date == b->date
             || (completeness (&a->summary) != completeness (&b->summary)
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
      else if (completeness (&kept->summary)
               < completeness (&games[i].summary))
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

/* The entries of the games that are kept whole, and perhaps more.  */
static struct history
read_end (void)
{
  struct history end = { 0 };
  journal_read_end (&history_format, KEPT_ENTRIES_SIZE, add_entry, &end);
  put_in_order (&end);
  return end;
}

int64_t
history_last_number (void)
{
  struct history end = read_end ();
  idx_t const count = end.games.length;
  int64_t const last = count > 0 ? end.games.items[count - 1].number : 0;
  history_free (&end);
  return last;
}

bool
history_lacks_costs (void)
{
  struct history end = read_end ();
  bool lacks = false;
  for (idx_t i = MAX (0, end.games.length - LATEST_GAMES);
       i < end.games.length; i++)
    lacks |= summary_lacks_costs (&end.games.items[i].summary);
  history_free (&end);
  return lacks;
}

/* What USE needs of the game INDEX of ARCHIVE.  */
static enum history_use
use_of (struct archive const *archive, idx_t index, enum history_use use)
{
  return use == HISTORY_FOR_COSTS
                 && index < archive->list.length - LATEST_GAMES
             ? HISTORY_FOR_GRADES
             : use;
}

/* Whether ENTRY, which may be null, is good enough for USE.  */
static bool
will_do (struct past_game const *entry, enum history_use use)
{
  return entry && !entry->summary.outdated
         && !(use == HISTORY_FOR_COSTS
              && summary_lacks_costs (&entry->summary));
}

/* Sum up ARCHIVED as *GAME, which has its number, if it can be read.  It is
   judged as USE needs, and QUIETLY is as for archive_read.  One that has gone
   since it was listed is no fault.  */
static bool
sum_up (struct archived_game const *archived, enum history_use use,
        bool quietly, struct past_game *game)
{
  struct match match;
  struct stat status;
  if (stat (archived->name, &status) != 0 || !S_ISREG (status.st_mode)
      || archive_read (archived, quietly, &match) != SAVEFILE_DONE)
    return false;
  game->summary = use <= HISTORY_FOR_GRADES
                      ? summary_of (&match, use == HISTORY_FOR_COSTS)
                      : summary_outline (&match);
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

/* Give the game ARCHIVED an entry for USE, unless it cannot be read.  Return
   false if the history cannot be written.  */
static bool
enter (struct archived_game const *archived, enum history_use use)
{
  struct past_game game = { .number = archived->number };
  if (!sum_up (archived, use, true, &game))
    return true;
  struct buffer line;
  buffer_open (&line);
  history_entry_write (line.stream, &game);
  bool const written = journal_append (&history_format, buffer_text (&line));
  buffer_close (&line);
  return written;
}

void
history_catch_up (bool thorough)
{
  struct history end = { 0 };
  int const lock
      = journal_lock (&history_format, KEPT_ENTRIES_SIZE, add_entry, &end);
  if (lock >= 0)
    {
      put_in_order (&end);
      end.archive = archive_list_numbered ();
      struct progress progress = { 0 };
      if (thorough)
        progress = progress_start (end.archive.list.length, false);
      int64_t last = 0;
      for (idx_t i = 0; i < end.archive.list.length; i++)
        {
          struct archived_game const *game = &end.archive.list.items[i];
          struct past_game const *entry
              = find_entry (&end, end.games.length, game->number);
          enum history_use const use
              = use_of (&end.archive, i, HISTORY_FOR_COSTS);
          progress_update (&progress, i);
          if (!will_do (entry, thorough ? use : HISTORY_FOR_GRADES)
              && !enter (game, use))
            break;
          last = game->number;
        }
      progress_erase (&progress);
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
  struct progress progress = { 0 };
  if (use == HISTORY_FOR_COSTS)
    progress = progress_start (history->archive.list.length, false);
  for (idx_t i = 0; i < history->archive.list.length; i++)
    {
      struct archived_game const *archived = &history->archive.list.items[i];
      struct past_game game = { .number = archived->number ? archived->number
                                                           : FIRST_STRAY + i };
      struct past_game const *entry
          = find_entry (history, entries, game.number);
      enum history_use const own = use_of (&history->archive, i, use);
      progress_update (&progress, i);
      if (!will_do (entry, own) && sum_up (archived, own, quietly, &game))
        VECTOR_PUSH (history->games, game);
    }
  progress_erase (&progress);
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
