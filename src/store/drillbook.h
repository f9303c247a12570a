/* The drills done, on disk. */

#ifndef STORE_DRILLBOOK_H
#define STORE_DRILLBOOK_H

#include "formats/save/drill-entry.h"
#include "hash.h"

struct drillbook
{
  struct course course;
  /* Those whose last attempt failed, the earliest first. */
  VECTOR (struct exercise) failed;
  Hash_table *results; /* Of each drill that was set, by its id.  */
};

/* Read them into *BOOK, or report why not all. */
bool drillbook_read (struct drillbook *book);
void drillbook_free (struct drillbook *book);

/* Whether the mistake ID was set before, and whether it is solved too.  */
bool drillbook_has_set (struct drillbook const *book, uint64_t id);
bool drillbook_has_solved (struct drillbook const *book, uint64_t id);

/* Keep ATTEMPT at EXERCISE.  A failure costs one warning. */
void drillbook_add (struct exercise const *exercise, struct attempt attempt);

#endif
