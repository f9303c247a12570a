/* The finished games on disk.  Those that end together take turns at a
   lock.  */

#include <config.h>

#include "store/archive.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/message.h"
#include "error.h"
#include "intprops.h"
#include "minmax.h"
#include "stat-time.h"
#include "store/disk.h"
#include "store/savefile.h"
#include "store/state.h"
#include "store/unfinished.h"
#include "timespec.h"

#define FOLDER "games"
#define SUFFIX ".save"

enum
{
  BASE_SIZE = sizeof FOLDER + INT_BUFSIZE_BOUND (intmax_t) + sizeof SUFFIX
};

static char const *
base_of (char base[BASE_SIZE], int64_t number)
{
  snprintf (base, BASE_SIZE, FOLDER "/%jd" SUFFIX, (intmax_t) number);
  return base;
}

/* The number in the name of a game, or 0. */
static int64_t
number_of (char const *name)
{
  struct span rest = span_of (name);
  uint64_t number;
  return '1' <= *name && *name <= '9' && scan_number (&rest, &number)
                 && number < INT64_MAX / 8 && strcmp (rest.text, SUFFIX) == 0
             ? (int64_t) number
             : 0;
}

static int
compare_games (void const *first, void const *second)
{
  struct archived_game const *a = first;
  struct archived_game const *b = second;
  return (a->number > b->number) - (a->number < b->number);
}

struct archive
archive_list_numbered (void)
{
  struct archive archive = { 0 };
  char *names = state_list (FOLDER);
  for (char const *name = names; name && *name; name += strlen (name) + 1)
    {
      char base[BASE_SIZE];
      int64_t const number = number_of (name);
      if (number > 0)
        VECTOR_PUSH (archive.list,
                     ((struct archived_game){
                         state_file (base_of (base, number)), number }));
    }
  free (names);
  if (archive.list.length > 1)
    qsort (archive.list.items, archive.list.length, sizeof *archive.list.items,
           compare_games);
  return archive;
}

static void
list_strays (struct archive *archive)
{
  char *last = state_file (STATE_LAST_GAME);
  struct stat status;
  if (last && lstat (last, &status) == 0 && S_ISREG (status.st_mode)
      && savefile_is_ours (last))
    VECTOR_PUSH (archive->list, ((struct archived_game){ xstrdup (last), 0 }));
  free (last);

  struct unfinished unfinished = unfinished_list ();
  for (idx_t i = unfinished.list.length - 1; i >= 0; i--)
    if (savefile_is_finished (unfinished.list.items[i].name))
      VECTOR_PUSH (archive->list,
                   ((struct archived_game){
                       xstrdup (unfinished.list.items[i].name), 0 }));
  unfinished_free (&unfinished);
}

struct archive
archive_list (void)
{
  struct archive archive = archive_list_numbered ();
  list_strays (&archive);
  return archive;
}

bool
archive_is_empty (void)
{
  struct archive archive = archive_list_numbered ();
  if (archive.list.length == 0)
    list_strays (&archive);
  bool const empty = archive.list.length == 0;
  archive_free (&archive);
  return empty;
}

void
archive_free (struct archive *archive)
{
  for (idx_t i = 0; i < archive->list.length; i++)
    free (archive->list.items[i].name);
  free (archive->list.items);
}

enum savefile_result
archive_read (struct archived_game const *game, bool quietly,
              struct match *match)
{
  struct reader reader;
  reader_open (&reader, game->name);
  enum savefile_result const result
      = savefile_read_stored (&reader, false, match, &(struct display){ 0 });
  if (result == SAVEFILE_DAMAGED || (result != SAVEFILE_FOREIGN && !quietly))
    reader_report (&reader);
  reader_close (&reader);
  /* The name of a stray may have gone to a new game since it was listed.  */
  if (result == SAVEFILE_DAMAGED && game->number > 0)
    state_put_away (game->name);
  return result;
}

enum savefile_result
archive_check (struct archived_game const *game, bool quietly)
{
  struct match match;
  enum savefile_result const result = archive_read (game, quietly, &match);
  if (result == SAVEFILE_DONE)
    match_free (&match);
  return result;
}

/* Link the name of the last game to BASE, unless something else has it.  */
static void
link_last (char const *base)
{
  char *last = state_file (STATE_LAST_GAME);
  char target[sizeof FOLDER];
  if (readlink (last, target, sizeof target) == sizeof target
      && memcmp (target, FOLDER "/", sizeof target) == 0)
    unlink (last);
  MAYBE_UNUSED int const status = symlink (base, last);
  free (last);
}

/* Move the file NAME to the place after *NUMBER, and count that. */
static bool
take_in (char const *name, int64_t *number)
{
  char base[BASE_SIZE];
  char *folder = state_file (FOLDER);
  char *place = state_file (base_of (base, *number + 1));
  bool const moved = (mkdir (folder, S_IRWXU) == 0 || errno == EEXIST)
                     && access (folder, R_OK) == 0
                     && disk_rename (name, place);
  if (moved)
    {
      link_last (base);
      /* This also syncs the link, and the folder if that is new.  */
      disk_sync_name (name);
    }
  else
    state_warn (place, errno);
  *number += moved;
  free (place);
  free (folder);
  return moved;
}

bool
archive_add (char const *name, int64_t used)
{
  int const lock = state_lock (FOLDER ".lock");
  if (lock < 0)
    return false;

  struct archive archive = archive_list ();
  int64_t number = used;
  for (idx_t i = 0; i < archive.list.length; i++)
    {
      struct archived_game const *game = &archive.list.items[i];
      /* A game that is locked has a program to bring it in. */
      FILE *stray = game->number == 0 && strcmp (game->name, name) != 0
                        ? unfinished_lock (game->name)
                        : NULL;
      if (game->number > 0)
        number = MAX (number, game->number);
      else if (stray)
        {
          take_in (game->name, &number);
          fclose (stray);
        }
    }
  archive_free (&archive);
  bool const added = take_in (name, &number);
  close (lock);
  return added;
}

static void
mention_later_game (char const *name)
{
  struct unfinished unfinished = unfinished_list ();
  struct stat status;
  if (unfinished.list.length > 0
      && savefile_version (unfinished.list.items->name) > 0
      && stat (name, &status) == 0
      && timespec_cmp (unfinished.list.items->written,
                       get_stat_mtime (&status))
             > 0)
    error (0, 0,
           _ ("this is the last finished game; a later one awaits --resume"));
  unfinished_free (&unfinished);
}

char *
archive_last (void)
{
  struct archive archive = archive_list ();
  struct archived_game const *last
      = archive.list.length > 0 ? &archive.list.items[archive.list.length - 1]
                                : NULL;
  if (last && archive_check (last, true) == SAVEFILE_DAMAGED)
    {
      archive_free (&archive);
      return NULL;
    }
  char *name = last ? xstrdup (last->name) : state_file (STATE_LAST_GAME);
  archive_free (&archive);
  if (name && (access (name, F_OK) == 0 || errno == EACCES))
    {
      mention_later_game (name);
      return name;
    }
  error (0, 0,
         _ ("there is no finished game yet; finish one on a terminal, or name "
            "a file"));
  free (name);
  return NULL;
}
