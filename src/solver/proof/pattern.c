/* The one table of patterns.  */

#include <config.h>

#include "solver/proof/pattern.h"

#include "solver/proof/search.h"

static struct
{
  char const *name;
  bool (*find) (struct proof *proof, struct proof_request const *request);
  bool by_sight;
} const table[PATTERNS] = {
  [PATTERN_SINGLE] = { "single", basic_find_single, false },
  [PATTERN_1_1] = { "1-1", basic_find_1_1, false },
  [PATTERN_1_2] = { "1-2", basic_find_1_2, false },
  [PATTERN_1_2_1] = { "1-2-1", sight_find_1_2_1, true },
  [PATTERN_1_2_2_1] = { "1-2-2-1", sight_find_1_2_2_1, true },
  [PATTERN_CHAIN] = { "chain", chain_find, false },
  [PATTERN_CASES] = { "cases", cases_find, false },
  [PATTERN_COUNT] = { "count", cases_find_with_total, false },
};

char const *
pattern_name (enum pattern pattern)
{
  return table[pattern].name;
}

bool
pattern_is_by_sight (enum pattern pattern)
{
  return table[pattern].by_sight;
}

bool
pattern_find (enum pattern pattern, struct proof *proof,
              struct proof_request const *request)
{
  return table[pattern].find (proof, request);
}
