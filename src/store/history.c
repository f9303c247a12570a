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
  /* The last version of the save whose games went into a table of scores.  */
  LAST_SCORED_SAVE = 3
};

/* A stray has no number yet.  It is given this plus its place in the archive,
   which is past any that an entry can have.  */
#define FIRST_STRAY (INT64_MAX / 4)

/* What the last few entries tell.  */
struct end
{
  int64_t number;
  bool outdated;
};

static bool
note_end (void *context, struct span entry)
{
  struct end *end = context;
  struct past_game game;
  bool const sound = history_entry_read (entry, &game);
  if (sound)
    *end = (struct end){ MAX (end->number, game.number),
                         game.summary.outdated };
  return sound;
}

int64_t
history_last_number (void)
{
  struct end end = { 0 };
  journal_read_end (&history_format, note_end, &end);
  return end.number;
}

/* Sum up the game in the file NAME as *GAME, JUDGED or not, or report why not.
   One that has gone since it was listed is no fault.  */
static bool
sum_up (char const *name, int64_t number, bool judged, struct past_game *game)
{
  struct match match;
  struct display display;
  struct stat status;
  if (stat (name, &status) != 0
      || !savefile_read (name, false, &match, &display))
    return false;
  *game = (struct past_game){
    judged ? summary_of (&match) : summary_outline (&match),
    match.finished_at ? match.finished_at : MAX (0, status.st_mtime), number,
    false, 0
  };
  if (summary_is_ranked (&game->summary)
      && savefile_version (name) <= LAST_SCORED_SAVE)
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
      if (game->number == 0 || stat (game->name, &status) != 0)
        continue;
      bytes += status.st_size;
      if (++games > 1 && (games > KEPT_GAMES || bytes > KEPT_BYTES)
          && game->number <= last && savefile_is_ours (game->name))
        unlink (game->name);
    }
}

static void
catch_up_from (int64_t last)
{
  struct archive archive = archive_list ();
  bool sound = true;
  for (idx_t i = 0; i < archive.list.length && sound; i++)
    {
      struct archived_game const *archived = &archive.list.items[i];
      struct past_game game;
      if (archived->number <= last
          || !sum_up (archived->name, archived->number, true, &game))
        continue;
      struct buffer line;
      buffer_open (&line);
      history_entry_write (line.stream, &game);
      sound = journal_append (&history_format, buffer_text (&line));
      last = sound ? game.number : last;
      buffer_close (&line);
    }
  trim (&archive, last);
  archive_free (&archive);
}

void
history_catch_up (void)
{
  int const lock = journal_lock (&history_format);
  if (lock < 0)
    return;
  struct end end = { 0 };
  /* Games with outdated entries get new ones while they are still whole.  */
  if (journal_read_end (&history_format, note_end, &end))
    catch_up_from (end.outdated ? 0 : end.number);
  else
    journal_warn_foreign (&history_format);
  close (lock);
}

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

bool
history_read (struct history *history, bool judged)
{
  /* Listed first, a game that is dropped meanwhile has its entry by now. */
  *history = (struct history){ .archive = archive_list () };
  bool sound = journal_read (&history_format, add_entry, history);
  put_in_order (history);

  idx_t const entries = history->games.length;
  for (idx_t i = 0; i < history->archive.list.length; i++)
    {
      struct archived_game const *archived = &history->archive.list.items[i];
      struct past_game game = { .number = archived->number ? archived->number
                                                           : FIRST_STRAY + i };
      struct past_game const *entry
          = entries > 0 ? bsearch (&game, history->games.items, entries,
                                   sizeof game, compare_numbers)
                        : NULL;
      if (entry && !(judged && entry->summary.outdated))
        continue;
      if (sum_up (archived->name, game.number, judged, &game))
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

char const *
history_file (struct history const *history, struct past_game const *game)
{
  struct archived_game const *archived = history->archive.list.items;
  if (game->number >= FIRST_STRAY)
    return archived[game->number - FIRST_STRAY].name;
  for (idx_t i = 0;
       i < history->archive.list.length && archived[i].number <= game->number;
       i++)
    if (archived[i].number == game->number)
      return archived[i].name;
  return NULL;
}
