/* The directory where the scores and the games are kept.  */

#ifndef STORE_STATE_H
#define STORE_STATE_H

#include <stdbool.h>

#include "input/scan.h"

/* The name of the last finished game.  */
#define STATE_LAST_GAME "last"

/* A file that is set aside gets this and six letters after its name.  */
#define STATE_DAMAGED ".damaged-"

/* Return the new name of mineswip's directory within the one that the XDG
   VARIABLE names, or else within USUAL in the home; or null if there is no
   home.  Set *GIVEN to the length of the part that must exist already: a
   missing home is not ours to create.  */
char *user_directory (char const *variable, char const *usual, size_t *given);

/* Return the new name of the file that a user TYPED, where a leading ~ is the
   home; or null if that is needed and there is none.  */
char *user_file (struct span typed);

/* Return the new name of the state directory's file BASE, or null if there is
   no home.  */
char *state_file (char const *base);

/* If the player may not read the directory, report that and return false.  */
bool state_check_access (void);

/* Return the new list of the names in its folder BASE, as gnulib's savedir
   gives them; or null if that cannot be read.  */
char *state_list (char const *base);

/* Create the directory if need be.  If that fails, warn and return false.  */
bool state_prepare (void);

/* Wait for the lock file BASE, and return the descriptor that holds it.  If
   the file cannot be opened, warn and return -1.  */
int state_lock (char const *base);

/* On a terminal, move the damaged file NAME to a name that nothing else has,
   and say so.  Its damage is then reported only once.  */
void state_put_away (char const *name);

/* Warn that the file NAME cannot be written, for the reason ERRNUM.
   Only the first warning of a run is shown.  */
void state_warn (char const *name, int errnum);

#endif
