/* What each pattern is, in a rule and an example.  */

#ifndef TEXT_PROOF_LESSON_H
#define TEXT_PROOF_LESSON_H

#include <stdio.h>

#include "drill/subject.h"
#include "solver/proof/proof.h"

struct lesson
{
  /* These still need to go through gettext.  A name in digits has no title. */
  char const *title, *rule;
  /* The example, row by row as the game draws it, with o on the safe cell that
     it is about.  Its flags are right.  */
  int32_t columns, mines;
  char const *example;
};

extern struct lesson const lessons[PATTERNS];

/* The name of PATTERN, or of SUBJECT, in the player's language.  */
char const *pattern_title (enum pattern pattern);
char const *subject_title (enum subject subject);

/* Return the example of PATTERN as a new view, and store its *CELL.  */
struct view lesson_view (enum pattern pattern, cell_id *cell);

/* Give the rule of SUBJECT.  */
void lesson_say (FILE *out, enum subject subject);

#endif
