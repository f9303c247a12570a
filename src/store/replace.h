/* Replacing a file atomically: it is always either the old or the new.  */

#ifndef STORE_REPLACE_H
#define STORE_REPLACE_H

#include <stdbool.h>
#include <stdio.h>

struct replacement
{
  FILE *stream; /* Write the new contents here.  */
  char *target;
  char *temporary;
};

/* Start to replace NAME, or the file that it links to.  These functions
   return false and set errno on failure, and then leave nothing behind.  */
bool replace_begin (struct replacement *replacement, char const *name);

/* Put the new contents in place, if they were WRITTEN without error, and close
   the stream.  */
bool replace_finish (struct replacement *replacement, bool written);

/* Likewise, but do not wait for the disk, and on success leave the stream
   open for the caller to close.  */
bool replace_publish (struct replacement *replacement, bool written);

#endif
