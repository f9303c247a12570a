/* The files of the unfinished games.

   Each game has a file of its own, named "unfinished" or "unfinished-N".  The
   program that plays it holds a lock on it.  On SMB, a locked file can be read
   only through the descriptor that has the lock.  */

#ifndef STORE_UNFINISHED_H
#define STORE_UNFINISHED_H

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#include "board/vector.h"

struct unfinished_game
{
  char *name;
  struct timespec written;
};

/* Latest first.  The files may hold anything.  */
struct unfinished
{
  VECTOR (struct unfinished_game) list;
};

struct unfinished unfinished_list (void);
void unfinished_free (struct unfinished *unfinished);

/* Open and lock the file NAME, or return null, setting errno to EWOULDBLOCK if
   another program has it.  */
FILE *unfinished_lock (char const *name);

/* Whether NAME still names the file that STREAM has open.  */
bool unfinished_holds (char const *name, FILE *stream);

/* Make an empty file for a new game, set *NAME to its new name and return it
   locked; or set errno and return null.  The directory must exist.  */
FILE *unfinished_add (char **name);

/* Give the file that STREAM has open a time later than any other game's, and
   store it in *STAMP.  That has the time which the last call gave, or zero. */
void unfinished_make_latest (FILE *stream, struct timespec *stamp);

/* Remove the latest files if they never got a game, or a crash left them
   blank.  */
void unfinished_tidy (void);

#endif
