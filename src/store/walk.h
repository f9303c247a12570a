/* The files that some operands stand for.  A directory stands for those in it
   and below it, in the order of their names.  */

#ifndef STORE_WALK_H
#define STORE_WALK_H

#include <stdbool.h>

#include "board/vector.h"

/* A name in two parts, each an index into the walk's text. */
struct walked
{
  uint32_t folder, base;
};

struct walk
{
  VECTOR (struct walked) list;
  VECTOR (char) text;
  bool deep;   /* Whether there was a directory. */
  bool failed; /* Whether something was reported and passed over. */
};

/* OPERANDS ends with a null.  One that is no directory is taken as it is. */
struct walk walk_make (char const *const *operands);
void walk_free (struct walk *walk);

/* Return the new name of WALK's file INDEX. */
char *walk_name (struct walk const *walk, idx_t index);

#endif
