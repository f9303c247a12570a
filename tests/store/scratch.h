/* A state directory of its own, for a unit test that stores games.  */

#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include <unistd.h>

#include "../check.h"

/* Make a directory, enter it and have games stored below it.  Return its new
   name.  */
static inline char *
scratch_enter (void)
{
  char name[] = "state-XXXXXX";
  CHECK (mkdtemp (name) && chdir (name) == 0);
  char *directory = realpath (".", NULL);
  CHECK (directory && setenv ("XDG_STATE_HOME", directory, true) == 0);
  return directory;
}

/* Remove that DIRECTORY and its games, and free its name.  */
static inline void
scratch_leave (char *directory)
{
  /* NOLINTNEXTLINE(cert-env33-c): the command is fixed.  */
  CHECK (system ("rm -r " PACKAGE) == 0 && rmdir (directory) == 0);
  free (directory);
}

#endif
