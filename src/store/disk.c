/* Locking and syncing.  */

#include <config.h>

#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "xalloc.h"

bool
disk_lock (int file, int operation)
{
  while (flock (file, operation) != 0)
    if (errno != EINTR)
      return errno != EWOULDBLOCK;
  return true;
}

bool
disk_sync (int file)
{
  return fsync (file) == 0 || errno == EINVAL || errno == ENOTSUP
         || errno == ENOSYS;
}

void
disk_sync_name (char const *name)
{
  char *copy = xstrdup (name);
  int const directory = open (dirname (copy), O_RDONLY);
  if (directory >= 0)
    {
      fsync (directory);
      close (directory);
    }
  free (copy);
}

bool
disk_rename (char const *from, char const *to)
{
  if (rename (from, to) != 0)
    return false;
  disk_sync_name (to);
  return true;
}
