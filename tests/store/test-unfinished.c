/* The latest unfinished game is told even when moves follow within a tick.  A
   move does not look at the other games.  No lock is one that NFS refuses, and
   no read one that SMB does.
 */

#include <config.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "../check.h"
#include "scratch.h"
#include "store/autosave.h"
#include "store/history.h"
#include "store/replace.h"
#include "store/state.h"
#include "store/unfinished.h"

enum
{
  FEW_DESCRIPTORS = 32
};

static int locks, listings;

/* These three stand in for the C library's.  */

DIR *
opendir (char const *name)
{
  int const descriptor = open (name, O_RDONLY);
  listings++;
  return descriptor < 0 ? NULL : fdopendir (descriptor);
}

int
flock (int fd, int operation)
{
  int const access = fcntl (fd, F_GETFL) & O_ACCMODE;
  CHECK (access != (operation & LOCK_EX ? O_RDONLY : O_WRONLY));
  locks++;
  /* This marks the lock, for as long as the file is open.  */
  return fcntl (fd, F_SETFL, O_NONBLOCK);
}

ssize_t
read (int fd, void *buf, size_t nbytes)
{
  struct stat ours;
  struct stat theirs;
  CHECK (fstat (fd, &ours) == 0);
  for (int other = STDERR_FILENO + 1; other < FEW_DESCRIPTORS; other++)
    if (other != fd && fstat (other, &theirs) == 0
        && theirs.st_ino == ours.st_ino && fcntl (other, F_GETFL) & O_NONBLOCK)
      {
        errno = EACCES;
        return -1;
      }
  return readv (fd, &(struct iovec){ buf, nbytes }, 1);
}

/* The unfinished MATCH can be taken up in both ways, and its end be scored. */
static void
check_reading (struct match *match)
{
  struct autosave autosave = { 0 };
  struct match resumed;
  CHECK (autosave_resume (&autosave, &resumed, &(struct display){ 0 }));
  match_free (&resumed);
  autosave_close (&autosave);
  autosave_adopt (&autosave, match);
  CHECK (autosave_is_resumable (&autosave));

  cell_id const corner = grid_cell (&match->game.view.grid, 1, 1);
  match_apply (match, (struct event){ EVENT_OPEN, { corner }, 0 }, NULL);
  autosave_update (&autosave, match, &(struct display){ 0 });
  struct history history;
  CHECK (history_read (&history, HISTORY_FOR_SCORES)
         && history.games.length == 1);
  history_free (&history);
  autosave_close (&autosave);
}

/* A new file that its maker cannot open is an error, not a reason to try the
   next name.  Root can open it.  */
static void
check_unreadable (void)
{
  char *name;
  mode_t const mask = umask (0677);
  FILE *stream = unfinished_add (&name);
  umask (mask);
  CHECK (strcmp (strrchr (name, '/'), "/unfinished") == 0
         && unlink (name) == 0);
  CHECK (!stream || fclose (stream) == 0);
  free (name);
}

int
main (void)
{
  char *directory = scratch_enter ();

  struct grid const grid = grid_make (2, 2);
  struct match match = { .game = game_make (&grid, 0) };
  struct autosave games[2] = { 0 };
  for (int i = 0; i < 2; i++)
    autosave_prepare (&games[i]);
  CHECK (listings > 0);
  for (int i = 0; i < 40; i++)
    {
      /* Under fair play, a move may have the file written whole.  */
      match.layout_changes += i % 5 == 0;
      listings = 0;
      autosave_update (&games[i % 2], &match, &(struct display){ 0 });
      CHECK (listings == 0);
      struct unfinished unfinished = unfinished_list ();
      CHECK (unfinished.list.length > 0);
      /* Some file systems keep only whole seconds.  */
      CHECK (unfinished.list.items->written.tv_nsec == 0
             || strcmp (unfinished.list.items->name, games[i % 2].name) == 0);
      unfinished_free (&unfinished);
    }

  CHECK (unlink (games[1].name) == 0);
  for (int i = 0; i < 2; i++)
    autosave_close (&games[i]);
  check_reading (&match);
  check_unreadable ();
  CHECK (locks > 0);
  scratch_leave (directory);
  match_free (&match);
  return 0;
}
