/* What each pattern is, in a sentence.  */

#ifndef TEXT_LESSON_H
#define TEXT_LESSON_H

#include "solver/proof/pattern.h"

/* How PATTERN works, translated.  It may take two lines of the screen.  */
char const *pattern_lesson (enum pattern pattern);

#endif
