/* The directory where the scores and the games are kept.  */

#ifndef STORE_STATE_H
#define STORE_STATE_H

#include <stdbool.h>

/* Return the new name of its file BASE, or null if there is no home.  */
char *state_file (char const *base);

/* Create the directory if need be.  If that fails, warn and return false.  */
bool state_prepare (void);

/* Wait for the lock file BASE, and return the descriptor that holds it.  If
   that fails, warn and return -1.  */
int state_lock (char const *base);

/* Warn that the file NAME cannot be written, for the reason ERRNUM.
   Only the first warning of a run is shown.  */
void state_warn (char const *name, int errnum);

#endif
