/* Replacing a file atomically, by renaming a new one over it.

   Signals wait until the temporary file is gone.  So only SIGKILL or a crash
   leaves one.  */

#include <config.h>

#include "store/replace.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "basename-lgpl.h"
#include "store/disk.h"
#include "xalloc.h"

/* The permissions of NAME, or those that a new file would get.  */
static mode_t
mode_for (char const *name)
{
  struct stat status;
  if (stat (name, &status) == 0)
    return status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
  mode_t const mask = umask (0);
  umask (mask);
  return (S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH) & ~mask;
}

/* Return the new name of the file BASE in the directory of NAME.  */
static char *
sibling (char const *name, char const *base)
{
  size_t const prefix = last_component (name) - name;
  char *result = xmalloc (prefix + strlen (base) + 1);
  stpcpy (stpncpy (result, name, prefix), base);
  return result;
}

/* Release REPLACEMENT, and return DONE with errno set to ERRNUM.  */
static bool
conclude (struct replacement *replacement, bool done, int errnum)
{
  free (replacement->target);
  free (replacement->temporary);
  sigprocmask (SIG_SETMASK, &replacement->old_mask, NULL);
  errno = errnum;
  return done;
}

bool
replace_begin (struct replacement *replacement, char const *name)
{
  *replacement = (struct replacement){ .target = xstrdup (name),
                                       .temporary = sibling (
                                           name, REPLACE_PREFIX "XXXXXX") };
  sigset_t all;
  sigfillset (&all);
  sigprocmask (SIG_BLOCK, &all, &replacement->old_mask);

  int const descriptor = mkstemp (replacement->temporary);
  replacement->stream = descriptor < 0 ? NULL : fdopen (descriptor, "w");
  if (replacement->stream)
    {
      disk_lock (descriptor, LOCK_EX);
      /* Some file systems have no permissions; that is no reason to fail.  */
      fchmod (descriptor, mode_for (name));
      return true;
    }

  int const errnum = errno;
  if (descriptor >= 0)
    {
      unlink (replacement->temporary);
      close (descriptor);
    }
  return conclude (replacement, false, errnum);
}

bool
replace_publish (struct replacement *replacement, bool written)
{
  FILE *stream = replacement->stream;
  bool const done
      = written && fflush (stream) == 0 && !ferror (stream)
        && disk_sync (fileno (stream))
        && disk_rename (replacement->temporary, replacement->target);
  int const errnum = errno;
  if (!done)
    {
      unlink (replacement->temporary);
      fclose (stream);
    }
  return conclude (replacement, done, errnum);
}
