/* What each pattern is, in a sentence and a picture.  */

#ifndef TEXT_LESSON_H
#define TEXT_LESSON_H

#include <stdint.h>
#include <stdio.h>

#include "solver/proof/pattern.h"

/* Its texts still need to go through gettext.  */
struct lesson
{
  char const *rule; /* It may take two lines of the screen.  */
  /* A position, row by row.  Its flags are right, and * and o mark all the
     other cells that are certain.  */
  int32_t columns, mines;
  char const *picture;
  char const *remark; /* On that picture.  */
};

extern struct lesson const lessons[PATTERNS];

/* Teach PATTERN, with a picture if DRAW. */
void lesson_say (FILE *out, enum pattern pattern, bool draw);

#endif
