/* What a drill can be about.  */

#ifndef DRILL_SUBJECT_H
#define DRILL_SUBJECT_H

#include "solver/proof/pattern.h"

/* Each pattern is a subject, with the same number.  */
enum subject
{
  SUBJECT_GUESS = PATTERNS,
  SUBJECTS
};

/* PATTERN as a subject, or SUBJECTS if that is PATTERNS.  */
static inline enum subject
subject_of (enum pattern pattern)
{
  return pattern < PATTERNS ? (enum subject) pattern : SUBJECTS;
}

/* SUBJECT as a pattern, or PATTERNS if it is none.  */
static inline enum pattern
subject_pattern (enum subject subject)
{
  return subject < SUBJECT_GUESS ? (enum pattern) subject : PATTERNS;
}

/* The name of SUBJECT, which is the same in every language.  */
static inline char const *
subject_name (enum subject subject)
{
  return subject == SUBJECT_GUESS ? "guess"
                                  : pattern_name (subject_pattern (subject));
}

#endif
