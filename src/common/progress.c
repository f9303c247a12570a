/* The progress line.  It is redrawn by a carriage return alone.  */

#include <config.h>

#include "common/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "common/clock.h"
#include "common/message.h"
#include "mbswidth.h"

enum
{
  FIRST_DELAY = 500,
  INTERVAL = 250
};

struct progress
progress_start (uint64_t total, bool streaming)
{
  int64_t const now = clock_milliseconds ();
  bool const wanted
      = isatty (STDERR_FILENO) && !(streaming && isatty (STDOUT_FILENO));
  return (struct progress){ wanted, total, now, now + FIRST_DELAY, 0 };
}

void
progress_update (struct progress *progress, uint64_t done)
{
  if (!progress->wanted || done == 0)
    return;
  int64_t const now = clock_milliseconds ();
  if (now < progress->next_due)
    return;
  progress->next_due = now + INTERVAL;

  double const rate
      = 1000.0 * (double) done / (double) (now - progress->started);
  char line[256];
  snprintf (line, sizeof line,
            _ ("%ju of %ju done, %.1f a second, %.0f s left"),
            (uintmax_t) done, (uintmax_t) progress->total, rate,
            (double) (progress->total - done) / rate);
  int const width = mbswidth (line, 0);
  fprintf (stderr, "\r%s%*s", line,
           progress->width > width ? progress->width - width : 0, "");
  progress->width = width;
}

void
progress_erase (struct progress *progress)
{
  if (progress->width > 0)
    fprintf (stderr, "\r%*s\r", progress->width, "");
  progress->width = 0;
}
