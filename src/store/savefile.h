/* Saves on disk.  */

#ifndef STORE_SAVEFILE_H
#define STORE_SAVEFILE_H

#include "formats/save/save.h"

enum savefile_result
{
  SAVEFILE_DONE,
  SAVEFILE_DAMAGED, /* Only in reading.  */
  SAVEFILE_FOREIGN, /* Something else has that name.  */
  SAVEFILE_NEWER,   /* A save by a newer mineswip has it.  */
  SAVEFILE_FAILED   /* See errno, or the reader.  */
};

/* If NAME is a symbolic link, replace its target.  */
enum savefile_result savefile_write (char const *name,
                                     struct match const *match,
                                     struct display const *display);

/* The version of the save NAME, or 0 if that is no regular file with a save.
 */
uint64_t savefile_version (char const *name);

/* Whether NAME is a save of a version that this one reads. */
static inline bool
savefile_is_ours (char const *name)
{
  uint64_t const version = savefile_version (name);
  return 0 < version && version <= SAVE_VERSION;
}

/* Whether the regular file NAME is a save that this version reads, and says
   that its game is over.  This is quick however large it is.  */
bool savefile_is_finished (char const *name);

/* Read NAME into a new *MATCH, as save_read does, or report why not.  */
bool savefile_read (char const *name, struct match *match,
                    struct display *display);

/* Likewise for a file of the state directory, which READER has yet to read.
   The caller is to report any fault.  */
enum savefile_result savefile_read_stored (struct reader *reader, bool growing,
                                           struct match *match,
                                           struct display *display);

#endif
