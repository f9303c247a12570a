/* The files of the unfinished games.  */

#include <config.h>

#include "store/unfinished.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "basename-lgpl.h"
#include "intprops.h"
#include "stat-time.h"
#include "store/disk.h"
#include "store/savefile.h"
#include "store/state.h"
#include "timespec.h"

#define BASE "unfinished"
#define GIVEN_UP "given-up"

enum
{
  /* The coarsest file systems tell times apart by this much.  */
  TICK_SECONDS = 2
};

bool
unfinished_is_name (char const *base)
{
  struct span rest = span_of (base);
  uint64_t number;
  if (strncmp (base, BASE, strlen (BASE)) != 0)
    return strcmp (base, GIVEN_UP) == 0;
  span_skip (&rest, strlen (BASE));
  return scan_end (&rest)
         || (scan_char (&rest, '-') && scan_number (&rest, &number)
             && scan_end (&rest));
}

static int
compare_entries (void const *first, void const *second)
{
  struct unfinished_game const *a = first;
  struct unfinished_game const *b = second;
  int const order = timespec_cmp (b->written, a->written);
  return order ? order : strcmp (b->name, a->name);
}

struct unfinished
unfinished_list (void)
{
  struct unfinished unfinished = { 0 };
  char *names = state_list (".");
  for (char const *base = names; base && *base; base += strlen (base) + 1)
    {
      char *name = unfinished_is_name (base) ? state_file (base) : NULL;
      struct stat status;
      if (name && stat (name, &status) == 0 && S_ISREG (status.st_mode))
        VECTOR_PUSH (unfinished.list, ((struct unfinished_game){
                                          name, get_stat_mtime (&status) }));
      else
        free (name);
    }
  free (names);
  if (unfinished.list.length > 1)
    qsort (unfinished.list.items, unfinished.list.length,
           sizeof *unfinished.list.items, compare_entries);
  return unfinished;
}

void
unfinished_free (struct unfinished *unfinished)
{
  for (idx_t i = 0; i < unfinished->list.length; i++)
    free (unfinished->list.items[i].name);
  free (unfinished->list.items);
}

struct timespec
unfinished_last_move (void)
{
  struct timespec written = { 0 };
  struct unfinished unfinished = unfinished_list ();
  if (unfinished.list.length > 0)
    written = unfinished.list.items->written;
  unfinished_free (&unfinished);

  char *last = state_file (STATE_LAST_GAME);
  struct stat status;
  if (last && stat (last, &status) == 0
      && timespec_cmp (get_stat_mtime (&status), written) > 0)
    written = get_stat_mtime (&status);
  free (last);
  return written;
}

/* The system sets a file's time too coarsely for games that follow each other
   closely.  And once the clock is set back, others lie in the future.  */
void
unfinished_make_latest (FILE *stream, struct timespec *stamp)
{
  struct timespec time;
  clock_gettime (CLOCK_REALTIME, &time);
  /* If the clock has passed the last stamp, it has passed the other games.  */
  if (timespec_cmp (*stamp, time) > 0)
    {
      struct timespec const rival = unfinished_last_move ();
      if (timespec_cmp (rival, time) > 0
          && INT_ADD_WRAPV (rival.tv_sec, TICK_SECONDS, &time.tv_sec))
        time = rival;
    }
  futimens (fileno (stream), (struct timespec[]){ time, time });
  *stamp = time;
}

bool
unfinished_holds (char const *name, FILE *stream)
{
  struct stat ours;
  struct stat there;
  return fstat (fileno (stream), &ours) == 0 && stat (name, &there) == 0
         && ours.st_dev == there.st_dev && ours.st_ino == there.st_ino;
}

FILE *
unfinished_lock (char const *name)
{
  /* On NFS an exclusive lock needs a file that is open for writing.  One that
     cannot be written gets the other kind, which still respects a
     player's.  */
  FILE *stream = fopen (name, "r+");
  int const kind = stream ? LOCK_EX : LOCK_SH;
  if (!stream)
    stream = fopen (name, "r");

  /* Its player may have replaced or removed it just before letting go. */
  if (!stream
      || (disk_lock (fileno (stream), kind | LOCK_NB)
          && unfinished_holds (name, stream)))
    return stream;
  fclose (stream);
  errno = EWOULDBLOCK;
  return NULL;
}

FILE *
unfinished_add (char **name)
{
  /* Counting from 1 would try the name of every game that is kept.  */
  for (uintmax_t number = 0;; number += number ? 1 : (uintmax_t) getpid ())
    {
      char base[sizeof BASE + INT_BUFSIZE_BOUND (uintmax_t)];
      snprintf (base, sizeof base, number ? BASE "-%ju" : BASE, number);
      *name = state_file (base);
      int const descriptor
          = open (*name, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
      FILE *stream = descriptor >= 0 && close (descriptor) == 0
                         ? unfinished_lock (*name)
                         : NULL;
      /* Go on only if another program has taken the name, or its new file. */
      if (stream
          || !(descriptor < 0 ? errno == EEXIST
                              : errno == EWOULDBLOCK || errno == ENOENT))
        return stream;
      free (*name);
    }
}

void
unfinished_give_up (char const *name)
{
  char *place = state_file (GIVEN_UP);
  struct stat status;
  bool const vacant = lstat (place, &status) != 0;
  FILE *lock
      = !vacant && savefile_is_ours (place) ? unfinished_lock (place) : NULL;
  if (vacant || lock)
    disk_rename (name, place);
  if (lock)
    fclose (lock);
  free (place);
}

void
unfinished_take_up (char **name)
{
  if (strcmp (last_component (*name), GIVEN_UP) != 0)
    return;
  char *place;
  FILE *empty = unfinished_add (&place);
  bool const moved = empty && disk_rename (*name, place);
  if (empty)
    fclose (empty);
  free (moved ? *name : place);
  if (moved)
    *name = place;
}
