/* A difference that is sure but trifling is no weakness.  */

#include <config.h>

#include "../check.h"
#include "stats/weakness.h"

static enum pattern
weakest_with (uint16_t guessed)
{
  struct past_game const game
      = { .summary
          = { .needed = { [PATTERN_SINGLE] = 60000, [PATTERN_1_1] = 20000 },
              .mistakes
              = { [PATTERN_SINGLE] = 480, [PATTERN_1_1] = guessed } } };
  return weakness_of (&game, 1).pattern;
}

int
main (void)
{
  CHECK (weakest_with (240) == PATTERNS);
  CHECK (weakest_with (600) == PATTERN_1_1);
  return 0;
}
