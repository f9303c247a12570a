/* Saves on disk.  */

#include <config.h>

#include "store/savefile.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/save1.h"
#include "store/replace.h"

/* Whether the file NAME, with STATUS, holds a save or nothing at all.  */
static bool
is_replaceable (char const *name, struct stat const *status)
{
  if (!S_ISREG (status->st_mode))
    return false;
  struct reader reader;
  reader_open (&reader, name);
  bool const replaceable = status->st_size == 0 || save1_detect (&reader);
  reader_close (&reader);
  return replaceable;
}

enum savefile_result
savefile_write (char const *name, struct match const *match)
{
  struct stat status;
  if (stat (name, &status) == 0)
    {
      if (!is_replaceable (name, &status))
        return SAVEFILE_FOREIGN;
      if (access (name, W_OK) != 0)
        return SAVEFILE_FAILED;
    }
  else if (errno != ENOENT)
    return SAVEFILE_FAILED;

  struct replacement replacement;
  struct save1_mark mark = { 0 };
  char *target = replace_target (name);
  bool const begun = replace_begin (&replacement, target);
  free (target);
  return begun
                 && replace_finish (
                     &replacement,
                     save1_write (replacement.stream, match, &mark))
             ? SAVEFILE_WRITTEN
             : SAVEFILE_FAILED;
}

bool
savefile_read (char const *name, bool growing, struct match *match)
{
  struct reader reader;
  reader_open (&reader, name);
  bool const done = save1_read (&reader, growing, match);
  reader_report (&reader);
  reader_close (&reader);
  return done;
}
