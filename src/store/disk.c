/* Locking and syncing.  */

#include <config.h>

#include "store/disk.h"

#include <errno.h>
#include <sys/file.h>
#include <unistd.h>

enum locking
disk_lock (int file, int operation)
{
  while (flock (file, operation) != 0)
    if (errno != EINTR)
      return errno == EWOULDBLOCK ? LOCKING_BUSY : LOCKING_IMPOSSIBLE;
  return LOCKING_DONE;
}

bool
disk_sync (int file)
{
  return fsync (file) == 0 || errno == EINVAL || errno == ENOTSUP
         || errno == ENOSYS;
}
