/* The scores on disk.  Games that end together take turns at a lock.  */

#include <config.h>

#include "store/scorebook.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/message.h"
#include "error.h"
#include "store/replace.h"
#include "store/state.h"

#define SCORES_BASE "scores"

static enum scores_result
read_file (char const *name, struct scores *scores)
{
  struct reader reader;
  reader_open (&reader, name);
  enum scores_result const result = scores_read (&reader, scores);
  if (result != SCORES_READ)
    reader_report (&reader);
  reader_close (&reader);
  return result;
}

bool
scorebook_read (struct scores *scores)
{
  char *name = state_file (SCORES_BASE);
  bool const done = !name || read_file (name, scores) == SCORES_READ;
  free (name);
  return done;
}

/* Move the damaged file NAME to a name that nothing else has.  */
static bool
keep_aside (char const *name)
{
  char *aside = state_file (SCORES_BASE ".damaged-XXXXXX");
  int const descriptor = mkstemp (aside);
  bool const moved = descriptor >= 0 && close (descriptor) == 0
                     && rename (name, aside) == 0;
  if (moved)
    error (0, 0, _ ("the damaged scores are kept as %s"), quote_file (aside));
  else
    state_warn (name, errno);
  free (aside);
  return moved;
}

static bool
add_while_locked (struct match const *match)
{
  char *name = state_file (SCORES_BASE);
  struct scores scores = { 0 };
  enum scores_result const result = read_file (name, &scores);
  bool best = false;
  if (result == SCORES_READ || (result == SCORES_DAMAGED && keep_aside (name)))
    {
      struct replacement replacement;
      char *target = replace_target (name);
      bool const begun = replace_begin (&replacement, target);
      best = scores_add (&scores, match);
      if (begun)
        scores_write (replacement.stream, &scores);
      if (!begun || !replace_finish (&replacement, true))
        {
          state_warn (name, errno);
          best = false;
        }
      free (target);
    }
  free (scores.list.items);
  free (name);
  return best;
}

bool
scorebook_add (struct match const *match)
{
  /* The scores themselves are replaced, so the lock is a file apart. */
  int const lock = state_lock (SCORES_BASE ".lock");
  if (lock < 0)
    return false;
  bool const best = add_while_locked (match);
  close (lock);
  return best;
}
