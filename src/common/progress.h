/* A line on standard error that shows how far a long run has come.  */

#ifndef COMMON_PROGRESS_H
#define COMMON_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress
{
  bool wanted;
  uint64_t total;
  int64_t started, next_due; /* In milliseconds.  */
  int width;                 /* Of the line now shown.  */
};

/* Start on TOTAL things.  Nothing is shown unless standard error is a
   terminal, nor if the run is STREAMING its results to one.  */
struct progress progress_start (uint64_t total, bool streaming);

/* Cheap to call often; the line changes only a few times a second.  */
void progress_update (struct progress *progress, uint64_t done);

void progress_erase (struct progress *progress);

#endif
