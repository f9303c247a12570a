/* The files of the unfinished games.

   Each game has a file of its own, named "unfinished" or "unfinished-N".  The
   last one that the player gave up is named "given-up" instead.  The program
   that plays a game holds a lock on its file.  On SMB, a locked file can be
   read only through the descriptor that has the lock.  */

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

/* Whether BASE is a name that such a file can have.  */
bool unfinished_is_name (char const *base);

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

/* The time of the last move in any game, or 0.  */
struct timespec unfinished_last_move (void);

/* Give the file that STREAM has open a time later than any other game's, and
   store it in *STAMP.  That is at first what unfinished_last_move gave.  */
void unfinished_make_latest (FILE *stream, struct timespec *stamp);

/* Put the game in the file NAME in the place of the last one that was given
   up.  If that is in use or is no game of ours, both stay as they are.  */
void unfinished_give_up (char const *name);

/* The game in the file *NAME is being played.  If it was given up, move it to
   where no other game can replace it, and update *NAME.  */
void unfinished_take_up (char **name);

#endif
