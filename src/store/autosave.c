/* Keeping a game on disk.  A move appends a few bytes to its file.  */

#include <config.h>

#include "store/autosave.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/message.h"
#include "error.h"
#include "store/history.h"
#include "store/replace.h"
#include "store/savefile.h"
#include "store/state.h"
#include "store/unfinished.h"

bool
autosave_any (void)
{
  struct unfinished unfinished = unfinished_list ();
  bool any = false;
  for (idx_t i = 0; i < unfinished.list.length && !any; i++)
    any = savefile_version (unfinished.list.items[i].name) > 0;
  unfinished_free (&unfinished);
  return any;
}

/* Read the file NAME through its LOCK.  */
static bool
read_unfinished (char const *name, FILE *lock, struct match *match,
                 struct display *display)
{
  struct reader reader;
  lseek (fileno (lock), 0, SEEK_SET);
  reader_borrow (&reader, fileno (lock), name);
  enum savefile_result const result
      = savefile_read_stored (&reader, true, match, display);
  reader_report (&reader);
  reader_close (&reader);
  if (result == SAVEFILE_DAMAGED)
    state_put_away (name);
  if (result != SAVEFILE_DONE)
    return false;
  if (match->game.status == GAME_PLAYING)
    return true;
  match_free (match);
  return false;
}

static bool
is_empty (FILE *stream)
{
  struct stat status;
  return fstat (fileno (stream), &status) != 0 || status.st_size == 0;
}

bool
autosave_resume (struct autosave *autosave, struct match *match,
                 struct display *display)
{
  struct unfinished unfinished = unfinished_list ();
  bool busy = false;
  bool unreadable = false;
  for (idx_t i = 0; i < unfinished.list.length && !autosave->stream; i++)
    {
      char const *name = unfinished.list.items[i].name;
      FILE *lock = unfinished_lock (name);
      if (!lock && errno == EWOULDBLOCK)
        busy = true;
      else if (!lock)
        {
          error (0, errno, "%s", quote_file (name));
          unreadable = true;
        }
      else if (!is_empty (lock)
               && read_unfinished (name, lock, match, display))
        *autosave
            = (struct autosave){ .name = xstrdup (name), .stream = lock };
      else
        fclose (lock);
    }
  unfinished_free (&unfinished);

  if (autosave->stream)
    return true;
  if (busy)
    error (0, 0, _ ("every unfinished game is being played elsewhere"));
  else if (!unreadable && state_check_access ())
    error (0, 0, _ ("there is no unfinished game to resume"));
  return false;
}

static bool
holds_start_of (char const *name, FILE *lock, struct match const *match)
{
  struct reader reader;
  reader_borrow (&reader, fileno (lock), name);
  uint64_t const version = save_read_version (&reader);
  bool const alike = 0 < version && version <= SAVE_VERSION
                     && save_has_board_of (&reader, match);
  reader_close (&reader);

  struct match kept;
  struct display display;
  if (!alike || !read_unfinished (name, lock, &kept, &display))
    return false;
  bool const leads = match_leads_to (&kept, match);
  match_free (&kept);
  return leads;
}

void
autosave_adopt (struct autosave *autosave, struct match const *match)
{
  struct unfinished unfinished = unfinished_list ();
  for (idx_t i = 0; i < unfinished.list.length && !autosave->stream; i++)
    {
      char const *name = unfinished.list.items[i].name;
      FILE *lock = unfinished_lock (name);
      if (lock && holds_start_of (name, lock, match))
        *autosave
            = (struct autosave){ .name = xstrdup (name), .stream = lock };
      else if (lock)
        fclose (lock);
    }
  unfinished_free (&unfinished);
}

void
autosave_prepare (struct autosave *autosave)
{
  autosave->stamp = unfinished_last_move ();
}

static bool
write_whole (struct autosave *autosave, struct match const *match,
             struct display const *display)
{
  struct replacement replacement;
  autosave->mark = (struct save_mark){ 0 };
  if (!replace_begin (&replacement, autosave->name)
      || !replace_publish (
          &replacement,
          save_write (replacement.stream, match, display, &autosave->mark)))
    return false;
  fclose (autosave->stream);
  autosave->stream = replacement.stream;
  return true;
}

static void
keep_unfinished (struct autosave *autosave, struct match const *match,
                 struct display const *display)
{
  if (!autosave->stream)
    {
      autosave_close (autosave);
      if (!state_prepare ())
        return;
      autosave->stream = unfinished_add (&autosave->name);
    }
  autosave->sound
      = autosave->stream
        && (autosave->sound ? save_write (autosave->stream, match, display,
                                          &autosave->mark)
                            : write_whole (autosave, match, display));
  if (autosave->sound)
    unfinished_make_latest (autosave->stream, &autosave->stamp);
  else
    state_warn (autosave->name, errno);
}

void
autosave_update (struct autosave *autosave, struct match const *match,
                 struct display const *display)
{
  /* If something else has taken the name, leave it alone.  */
  if (autosave->stream && !unfinished_holds (autosave->name, autosave->stream))
    autosave_close (autosave);
  if (autosave->stream)
    unfinished_take_up (&autosave->name);
  /* A game's end is written whole, which forces it to the disk. */
  bool const over = match->game.status != GAME_PLAYING;
  autosave->sound
      &= !over && autosave->mark.layout_changes == match->layout_changes;
  keep_unfinished (autosave, match, display);
  if (over && autosave->sound)
    {
      archive_add (autosave->name, history_last_number ());
      /* The scores and the history will read it by its name.  */
      autosave_close (autosave);
      autosave->finished = true;
    }
}

bool
autosave_is_resumable (struct autosave const *autosave)
{
  return autosave->stream && !is_empty (autosave->stream);
}

void
autosave_close (struct autosave *autosave)
{
  if (autosave->stream)
    fclose (autosave->stream);
  free (autosave->name);
  *autosave = (struct autosave){ .stamp = autosave->stamp };
}
