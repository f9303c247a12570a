/* A file system that cannot lock or sync keeps every game all the same.
   One that fails to sync does not pretend to.  A directory is synced once it
   has changed.  */

#include <config.h>

#include <errno.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../check.h"
#include "scratch.h"
#include "store/autosave.h"
#include "store/history.h"

static int sync_error;

/* Whether each directory was synced while it had that file.  */
static struct
{
  char const *directory, *file;
  bool synced;
} places[] = { { ".", PACKAGE, false },
               { PACKAGE, PACKAGE "/unfinished", false },
               { PACKAGE "/games", PACKAGE "/games/1.save", false },
               { PACKAGE, PACKAGE "/last", false },
               { PACKAGE, PACKAGE "/history", false } };

enum
{
  PLACES = sizeof places / sizeof *places
};

/* These two stand in for the C library's.  */

int
flock (MAYBE_UNUSED int fd, MAYBE_UNUSED int operation)
{
  errno = ENOLCK;
  return -1;
}

int
fsync (int fd)
{
  struct stat ours;
  struct stat status;
  CHECK (fstat (fd, &ours) == 0);
  for (int i = 0; i < PLACES; i++)
    places[i].synced |= access (places[i].file, F_OK) == 0
                        && stat (places[i].directory, &status) == 0
                        && status.st_ino == ours.st_ino;
  errno = sync_error;
  return -1;
}

/* Play a game to its end, and return how many the archive then has.  */
static idx_t
finish_game (void)
{
  struct grid const grid = grid_make (1, 1);
  struct match match = { .game = game_make (&grid, 0), .finished_at = 1 };
  struct autosave autosave = { 0 };
  match_apply (&match,
               (struct event){ EVENT_OPEN, { grid_cell (&grid, 1, 1) }, 0 },
               NULL);
  autosave_update (&autosave, &match, &(struct display){ 0 });
  CHECK (autosave.finished);
  autosave_close (&autosave);
  match_free (&match);

  struct archive archive = archive_list ();
  idx_t const count = archive.list.length;
  CHECK (count > 0 && archive.list.items[count - 1].number == count);
  archive_free (&archive);
  return count;
}

int
main (void)
{
  char *directory = scratch_enter ();

  int const harmless[] = { EINVAL, ENOTSUP, ENOSYS };
  for (int i = 0; i < 3; i++)
    {
      sync_error = harmless[i];
      CHECK (finish_game () == i + 1);
      history_catch_up (false);
      CHECK (history_last_number () == i + 1);
      for (int place = 0; place < PLACES; place++)
        CHECK (places[place].synced);
    }

  CHECK (finish_game () == 4);
  sync_error = EIO;
  history_catch_up (false);
  CHECK (history_last_number () == 3);

  scratch_leave (directory);
  return 0;
}
