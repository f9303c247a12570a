/* Saves on disk.  */

#include <config.h>

#include "store/savefile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/message.h"
#include "formats/save/own-file.h"
#include "store/replace.h"

uint64_t
savefile_version (char const *name)
{
  struct stat status;
  if (stat (name, &status) != 0 || !S_ISREG (status.st_mode))
    return 0;
  struct reader reader;
  reader_open (&reader, name);
  uint64_t const version = save_read_version (&reader);
  reader_close (&reader);
  return version;
}

bool
savefile_is_finished (char const *name)
{
  char end[40] = "";
  FILE *stream = fopen (name, "r");
  if (!stream)
    return false;
  bool const finished = fseek (stream, 1 - (long) sizeof end, SEEK_END) == 0
                        && fread (end, sizeof end - 1, 1, stream) == 1
                        && save_ends_finished (end);
  fclose (stream);
  return finished && savefile_is_ours (name);
}

enum savefile_result
savefile_write (char const *name, struct match const *match,
                struct display const *display)
{
  struct stat status;
  if (stat (name, &status) == 0)
    {
      if (S_ISREG (status.st_mode) && access (name, R_OK) != 0)
        return SAVEFILE_FAILED;
      uint64_t const version = savefile_version (name);
      if (version == 0 && !(S_ISREG (status.st_mode) && status.st_size == 0))
        return SAVEFILE_FOREIGN;
      if (version > SAVE_VERSION)
        return SAVEFILE_NEWER;
      if (access (name, W_OK) != 0)
        return SAVEFILE_FAILED;
    }
  else if (errno != ENOENT)
    return SAVEFILE_FAILED;

  char *target = realpath (name, NULL);
  struct replacement replacement;
  bool const done
      = replace_begin (&replacement, target ? target : name)
        && replace_publish (&replacement,
                            save_write (replacement.stream, match, display,
                                        &(struct save_mark){ 0 }))
        && fclose (replacement.stream) == 0;
  free (target);
  return done ? SAVEFILE_DONE : SAVEFILE_FAILED;
}

bool
savefile_read (char const *name, struct match *match, struct display *display)
{
  struct reader reader;
  reader_open (&reader, name);
  bool const done = save_read (&reader, save_read_version (&reader), false,
                               match, display);
  reader_report (&reader);
  reader_close (&reader);
  return done;
}

enum savefile_result
savefile_read_stored (struct reader *reader, bool growing, struct match *match,
                      struct display *display)
{
  /* The second line vouches for a file whose first is garbled.  */
  bool const ours
      = own_file_may_be (reader, "save")
        || strstr (source_preview (&reader->source, 1).text, "\ncheck 0");
  uint64_t const version = save_read_version (reader);
  if (version == 0 && ours)
    reader_fail (reader, _ ("the save is damaged or cut short at this line"));

  if (save_read (reader, version, growing, match, display))
    return SAVEFILE_DONE;
  if (reader->source.errnum)
    return SAVEFILE_FAILED;
  if (version > SAVE_VERSION)
    return SAVEFILE_NEWER;
  return version > 0 || ours ? SAVEFILE_DAMAGED : SAVEFILE_FOREIGN;
}
