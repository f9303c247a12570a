/* The files that some operands stand for.  A directory stands for those in it
   and below it, in the order of their names.  A link that gives one of those a
   second name is passed over, and so are mineswip's own files that hold no
   game.  */

#ifndef STORE_WALK_H
#define STORE_WALK_H

#include <stdbool.h>

#include "board/vector.h"

/* A name in two parts, each an index into the walk's text. */
struct walked
{
  uint32_t folder, base;
};

/* An operand that is a directory.  Its files are those from FIRST up to END.
 */
struct walked_directory
{
  char const *name;
  idx_t first, end;
};

struct walk
{
  VECTOR (struct walked) list;
  VECTOR (char) text;
  VECTOR (struct walked_directory) directories;
  bool failed; /* Whether something was reported and passed over. */
};

/* OPERANDS ends with a null.  One that is no directory is taken as it is, and
   any other must outlast the walk.  */
struct walk walk_make (char const *const *operands);
void walk_free (struct walk *walk);

/* The directory that WALK's file INDEX was found in, or null.  */
struct walked_directory const *walk_directory (struct walk const *walk,
                                               idx_t index);

/* Return the new name of WALK's file INDEX. */
char *walk_name (struct walk const *walk, idx_t index);

#endif
