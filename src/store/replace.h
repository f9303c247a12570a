/* Replacing a file atomically: it is always either the old or the new.  */

#ifndef STORE_REPLACE_H
#define STORE_REPLACE_H

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>

/* How the name of a temporary file begins.  */
#define REPLACE_PREFIX ".mineswip-temporary-"

struct replacement
{
  FILE *stream; /* Write the new contents here.  Its file is locked.  */
  char *target;
  char *temporary;
  sigset_t old_mask;
};

/* Start to replace NAME, which if it is a link is itself replaced.  These
   functions return false and set errno on failure, and then leave nothing
   behind.  */
bool replace_begin (struct replacement *replacement, char const *name);

/* Put the new contents in place, if they were WRITTEN without error.  On
   success the stream stays open and locked, for the caller to close.  */
bool replace_publish (struct replacement *replacement, bool written);

#endif
