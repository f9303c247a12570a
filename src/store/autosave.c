/* The last unfinished game.  A move appends a few bytes to its file.  */

#include <config.h>

#include "store/autosave.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/message.h"
#include "error.h"
#include "store/replace.h"
#include "store/savefile.h"
#include "store/state.h"

#define AUTOSAVE_BASE "unfinished"

bool
autosave_exists (void)
{
  char *name = state_file (AUTOSAVE_BASE);
  bool const exists = name && (access (name, F_OK) == 0 || errno == EACCES);
  free (name);
  return exists;
}

bool
autosave_read (struct match *match)
{
  if (!autosave_exists ())
    {
      error (0, 0, _ ("there is no unfinished game to resume"));
      return false;
    }
  char *name = state_file (AUTOSAVE_BASE);
  bool const done = savefile_read (name, true, match);
  free (name);
  return done;
}

/* Whether the file is still the one that AUTOSAVE wrote.  */
static bool
is_ours (struct autosave const *autosave)
{
  struct stat ours;
  struct stat there;
  return autosave->stream && fstat (fileno (autosave->stream), &ours) == 0
         && stat (autosave->name, &there) == 0 && ours.st_dev == there.st_dev
         && ours.st_ino == there.st_ino;
}

static bool
write_whole (struct autosave *autosave, struct match const *match)
{
  struct replacement replacement;
  if (!replace_begin (&replacement, autosave->name)
      || !replace_publish (&replacement, save1_write (replacement.stream,
                                                      match, &autosave->mark)))
    return false;
  autosave->stream = replacement.stream;
  return true;
}

void
autosave_update (struct autosave *autosave, struct match const *match,
                 bool claim)
{
  bool const ours = is_ours (autosave);
  if (match->game.status != GAME_PLAYING)
    {
      if (ours)
        unlink (autosave->name);
      return;
    }
  if (autosave->failed || !(ours || claim))
    return;

  if (!ours)
    {
      autosave_close (autosave);
      autosave->failed = !state_prepare ();
      if (autosave->failed)
        return;
      autosave->name = state_file (AUTOSAVE_BASE);
    }
  autosave->failed
      = !(ours ? save1_write (autosave->stream, match, &autosave->mark)
               : write_whole (autosave, match));
  if (autosave->failed)
    state_warn (autosave->name, errno);
}

void
autosave_close (struct autosave *autosave)
{
  if (autosave->stream)
    fclose (autosave->stream);
  free (autosave->name);
  *autosave = (struct autosave){ 0 };
}
