/* The files of the unfinished games.

   Each game has a file of its own, named "unfinished" or "unfinished-N".  The
   program that plays it holds a lock on it.  */

#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#include "board/vector.h"

struct shelf_entry
{
  char *name;
  struct timespec written;
};

/* Latest first.  The files may hold anything.  */
struct shelf
{
  VECTOR (struct shelf_entry) list;
};

struct shelf shelf_list (void);
void shelf_free (struct shelf *shelf);

static inline bool
shelf_is_later (struct timespec a, struct timespec b)
{
  return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

/* Open and lock the file NAME, or return null, setting errno to EWOULDBLOCK if
   another program has it.  */
FILE *shelf_lock (char const *name);

/* Whether NAME still names the file that STREAM has open.  */
bool shelf_holds (char const *name, FILE *stream);

/* Make an empty file for a new game, set *NAME to its new name and return it
   locked; or set errno and return null.  The directory must exist.  */
FILE *shelf_add (char **name);

/* Remove the unfinished games beyond the latest few, and files that never got
   one.  */
void shelf_trim (void);

#endif
