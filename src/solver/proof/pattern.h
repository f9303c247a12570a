/* The patterns: the kinds of reasoning that have names.  */

#ifndef SOLVER_PROOF_PATTERN_H
#define SOLVER_PROOF_PATTERN_H

#include <stdbool.h>

struct proof;
struct proof_request;

/* The simplest comes first.  */
enum pattern
{
  PATTERN_SINGLE,
  PATTERN_1_1,
  PATTERN_1_2,
  PATTERN_1_2_1,
  PATTERN_1_2_2_1,
  PATTERN_CHAIN,
  PATTERN_CASES,
  PATTERN_COUNT, /* By the mine count.  */
  PATTERNS
};

/* The name of PATTERN, which is the same in every language.  */
char const *pattern_name (enum pattern pattern);

/* Whether players know PATTERN by sight.  It then shows nothing that simpler
   ones do not, but a cell that it settles is told by it.  */
bool pattern_is_by_sight (enum pattern pattern);

/* Store in *PROOF the shortest answer to REQUEST that needs nothing harder
   than PATTERN.  Return false, and leave it alone, if none is found.  */
bool pattern_find (enum pattern pattern, struct proof *proof,
                   struct proof_request const *request);

#endif
