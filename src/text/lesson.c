/* What each pattern is, in a sentence.  */

#include <config.h>

#include "text/lesson.h"

#include "common/message.h"

static char const *const lessons[PATTERNS] = {
  [PATTERN_SINGLE]
  = N_ ("A number that has all its mines clears its other cells, and one with "
        "no cell to spare has a mine in each."),
  [PATTERN_1_1] = N_ (
      "Two numbers need equally many, and one has only cells that both touch. "
      " Its mines then fill both, so the other's remaining cells are safe."),
  [PATTERN_1_2] = N_ ("If one number needs more than another, the extra mines "
                      "are in cells that it alone touches.  If they fill "
                      "those, the other's own cells are safe."),
  [PATTERN_1_2_1]
  = N_ ("When neighbors need 1, 2 and 1 from cells along one side, the mines "
        "face the 1s, and their other cells are safe."),
  [PATTERN_1_2_2_1]
  = N_ ("When neighbors need 1, 2, 2 and 1 from cells along one side, the "
        "mines face the 2s, and their other cells are safe."),
  [PATTERN_CHAIN]
  = N_ ("Each number puts at least, or at most, so many mines in the cells "
        "that it shares with the next, until the last has no choice."),
  [PATTERN_CASES]
  = N_ ("Suppose that a cell is a mine, or safe, and follow what that forces: "
        "if a number breaks, the cell is the opposite."),
  [PATTERN_COUNT]
  = N_ ("Compare the mines that are left with what the numbers need: they may "
        "use up all of them, or leave just enough to fill the other cells."),
};

char const *
pattern_lesson (enum pattern pattern)
{
  return _ (lessons[pattern]);
}
