/* The one table of patterns.  */

#include <config.h>

#include "solver/proof/pattern.h"

static struct
{
  char const *name;
} const table[PATTERNS] = {
  [PATTERN_SINGLE] = { "single" },   [PATTERN_1_1] = { "1-1" },
  [PATTERN_1_2] = { "1-2" },         [PATTERN_1_2_1] = { "1-2-1" },
  [PATTERN_1_2_2_1] = { "1-2-2-1" }, [PATTERN_CHAIN] = { "chain" },
  [PATTERN_CASES] = { "cases" },     [PATTERN_COUNT] = { "count" },
};

char const *
pattern_name (enum pattern pattern)
{
  return table[pattern].name;
}
