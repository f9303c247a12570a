/* The one table of patterns.  */

#include <config.h>

#include "solver/proof/pattern.h"

#include "solver/proof/search.h"

static struct
{
  char const *name;
  bool (*find) (struct proof *proof, struct proof_request const *request);
} const table[PATTERNS] = {
  [PATTERN_SINGLE] = { "single", basic_find_single },
  [PATTERN_1_1] = { "1-1", basic_find_1_1 },
  [PATTERN_1_2] = { "1-2", basic_find_1_2 },
  [PATTERN_1_2_1] = { "1-2-1", sight_find_1_2_1 },
  [PATTERN_1_2_2_1] = { "1-2-2-1", sight_find_1_2_2_1 },
  [PATTERN_CHAIN] = { "chain", chain_find },
  [PATTERN_CASES] = { "cases", cases_find },
  [PATTERN_COUNT] = { "count", cases_find_with_total },
};

char const *
pattern_name (enum pattern pattern)
{
  return table[pattern].name;
}

bool
pattern_find (enum pattern pattern, struct proof *proof,
              struct proof_request const *request)
{
  return table[pattern].find (proof, request);
}
