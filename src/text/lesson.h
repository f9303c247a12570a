/* What each pattern is, in a sentence.  */

#ifndef TEXT_LESSON_H
#define TEXT_LESSON_H

#include <stdio.h>

#include "solver/proof/pattern.h"

/* How PATTERN works, translated.  It may take two lines of the screen.  */
char const *pattern_lesson (enum pattern pattern);

/* Teach PATTERN, with a picture if DRAW. */
void lesson_say (FILE *out, enum pattern pattern, bool draw);

#endif
