/* Replacing a file atomically, by renaming a new one over it.  */

#include <config.h>

#include "store/replace.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "xalloc.h"

static char const temporary_base[] = ".mineswip-XXXXXX";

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

static void
free_names (struct replacement *replacement)
{
  free (replacement->target);
  free (replacement->temporary);
}

bool
replace_begin (struct replacement *replacement, char const *name)
{
  char *target = realpath (name, NULL);
  if (!target)
    target = xstrdup (name);
  char const *slash = strrchr (target, '/');
  size_t const prefix = slash ? slash + 1 - target : 0;
  char *temporary = xmalloc (prefix + sizeof temporary_base);
  memcpy (temporary, target, prefix);
  memcpy (temporary + prefix, temporary_base, sizeof temporary_base);

  int const descriptor = mkstemp (temporary);
  *replacement
      = (struct replacement){ descriptor < 0 ? NULL : fdopen (descriptor, "w"),
                              target, temporary };
  if (replacement->stream)
    {
      /* Some file systems have no permissions; that is no reason to fail.  */
      fchmod (descriptor, mode_for (target));
      return true;
    }

  int const errnum = errno;
  if (descriptor >= 0)
    {
      close (descriptor);
      unlink (temporary);
    }
  free_names (replacement);
  errno = errnum;
  return false;
}

bool
replace_publish (struct replacement *replacement, bool written)
{
  bool const done
      = written && rename (replacement->temporary, replacement->target) == 0;
  int const errnum = errno;
  if (!done)
    {
      fclose (replacement->stream);
      unlink (replacement->temporary);
    }
  free_names (replacement);
  errno = errnum;
  return done;
}

bool
replace_finish (struct replacement *replacement, bool written)
{
  FILE *stream = replacement->stream;
  written = written && fflush (stream) == 0 && !ferror (stream)
            && (fsync (fileno (stream)) == 0 || errno == EINVAL);
  return replace_publish (replacement, written) && fclose (stream) == 0;
}
