/* What each pattern is, in a rule and an example.  */

#include <config.h>

#include "text/proof/lesson.h"

#include <string.h>

#include "common/message.h"
#include "formats/position/glyphs.h"
#include "text/lines.h"

/* TRANSLATORS: The name of a pattern, and its rule.  Try to keep a rule to two
   lines.  */
struct lesson const lessons[PATTERNS] = {
  [PATTERN_SINGLE]
  = { N_ ("single"),
      N_ ("If a number already has its mines, its other neighbors are safe.  "
          "If it has just enough unopened neighbors, they are all mines."),
      4, NO_TOTAL,
      "1.1o"
      "111." },
  [PATTERN_1_1] = { NULL,
                    N_ ("When every hidden neighbor of a 1 also touches a "
                        "second 1, the second 1's other neighbors are safe.  "
                        "Other equal numbers work alike."),
                    3, NO_TOTAL,
                    "..o"
                    "111" },
  [PATTERN_1_2]
  = { NULL,
      N_ ("A 2 gets at most one mine from the cells that it shares with a 1.  "
          "If it has only one other cell, that is a mine.  The 1's other "
          "cells are then safe."),
      4, NO_TOTAL,
      "o..."
      ".121" },
  [PATTERN_1_2_1]
  = { NULL,
      N_ ("Along a wall of hidden cells, the mines of a 1-2-1 face the 1s.  "
          "The other cells that the three numbers touch are safe."),
      5, NO_TOTAL,
      "..o.."
      "11211" },
  [PATTERN_1_2_2_1]
  = { NULL,
      N_ ("Along a wall of hidden cells, the mines of a 1-2-2-1 face the 2s.  "
          "The other cells that the four numbers touch are safe."),
      4, NO_TOTAL,
      "o..."
      "1221" },
  [PATTERN_CHAIN]
  = { N_ ("chain"),
      N_ ("A number limits the mines in the cells that it shares with the "
          "next.  "
          "Go on from number to number, until a cell is certain."),
      5, NO_TOTAL,
      "o...."
      ".1.21" },
  [PATTERN_CASES]
  = { N_ ("cases"),
      N_ ("Suppose that a cell is a mine, or is safe, and see what follows.  "
          "If a number then gets too many mines or too few, the opposite is "
          "true."),
      4, NO_TOTAL,
      "...."
      "1o.."
      "..1."
      "1..." },
  [PATTERN_COUNT]
  = { N_ ("count"),
      N_ ("Compare the mines that are left with what the numbers need.  "
          "If the numbers need all of them, every other hidden cell is safe."),
      7, 2, ".1..1.o" },
};

char const *
pattern_title (enum pattern pattern)
{
  return lessons[pattern].title ? _ (lessons[pattern].title)
                                : pattern_name (pattern);
}

char const *
subject_title (enum subject subject)
{
  /* TRANSLATORS: The subject of some drills, as in --train=guess.  */
  return subject == SUBJECT_GUESS ? _ ("guess")
                                  : pattern_title (subject_pattern (subject));
}

struct view
lesson_view (enum pattern pattern, cell_id *cell)
{
  struct lesson const *lesson = &lessons[pattern];
  struct grid const grid = grid_make (
      (int32_t) strlen (lesson->example) / lesson->columns, lesson->columns);
  struct view view = view_make (&grid, lesson->mines);
  for (int i = 0; lesson->example[i]; i++)
    {
      cell_id const here
          = grid_cell (&grid, 1 + i / grid.columns, 1 + i % grid.columns);
      if (lesson->example[i] == SIGN_SAFE)
        *cell = here;
      else
        view.faces[here] = glyph_face (lesson->example[i]);
    }
  return view;
}

void
lesson_say (FILE *out, enum subject subject)
{
  say_wrapped (out, "%s: %s", subject_title (subject),
               subject == SUBJECT_GUESS ? _ (
                   "When no cell is safe, the best guess is the one that "
                   "goes on to win most often.  Its risk matters, but so "
                   "does what its number would tell you.  Type n for a nudge.")
                                        : _ (lessons[subject].rule));
}
