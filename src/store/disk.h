/* Locking and syncing, which some file systems cannot do.  A game is worth
   keeping on those too.  */

#ifndef STORE_DISK_H
#define STORE_DISK_H

#include <stdbool.h>

/* Lock the open FILE, where that is possible.  OPERATION is as for flock.
   Return false only if another program has the lock.  */
bool disk_lock (int file, int operation);

/* Force the open FILE to the disk, where that is possible.  If its contents
   may be lost, set errno and return false.  */
bool disk_sync (int file);

/* Force to the disk that NAME has been made or removed.  The change stands
   even if this fails, so a failure is not reported.  */
void disk_sync_name (char const *name);

/* Rename FROM as TO, and sync the new name.  If the file cannot be renamed,
   set errno and return false.  */
bool disk_rename (char const *from, char const *to);

#endif
