/* What each pattern is, in a sentence and a picture.  */

#include <config.h>

#include "text/lesson.h"

#include <string.h>

#include "common/message.h"
#include "text/render.h"
#include "text/say.h"

/* TRANSLATORS: Each pattern has two texts.  The second stands beside a
   picture, in lines of up to 56 columns.  */
struct lesson const lessons[PATTERNS] = {
  [PATTERN_SINGLE]
  = { N_ ("A number that has all its mines clears its other cells, and one "
          "with no cell to spare has a mine in each."),
      4, NO_TOTAL,
      "1*1o"
      "111o",
      N_ ("The 1 at (1,1) touches only (1,2), so that is a mine.\nThen the 1 "
          "at (1,3) has its mine, so (1,4) is safe.") },
  [PATTERN_1_1] = { N_ ("Two numbers need equally many, and one has only "
                        "cells that both touch.  Its mines then fill both, so "
                        "the other's remaining cells are safe."),
                    4, NO_TOTAL,
                    "..o."
                    "11o.",
                    N_ ("The left 1 has its mine in (1,1) or (1,2).\nThat "
                        "fills the right 1 too.") },
  [PATTERN_1_2]
  = { N_ ("If one number needs more than another, the extra mines are in "
          "cells that it alone touches.  If they fill those, the other's own "
          "cells are safe."),
      4, NO_TOTAL,
      "o..*"
      "?23?",
      N_ ("A number needs what it shows, less its flags: 1 and 2.\nThe shared "
          "cells hold just 1, so the 3 needs (1,4).") },
  [PATTERN_1_2_1]
  = { N_ ("When neighbors need 1, 2 and 1 from cells along one side, the "
          "mines face the 1s, and their other cells are safe."),
      5, NO_TOTAL,
      "o*o*o"
      "11211",
      N_ ("A number needs what it shows, less its flags,\nso a 2-3-2 beside a "
          "flag can be a 1-2-1 too.") },
  [PATTERN_1_2_2_1]
  = { N_ ("When neighbors need 1, 2, 2 and 1 from cells along one side, the "
          "mines face the 2s, and their other cells are safe."),
      4, NO_TOTAL,
      "o**o"
      "1221",
      N_ ("A number needs what it shows, less its flags,\nso a 2-3-2-1 beside "
          "a flag can be one too.") },
  [PATTERN_CHAIN]
  = { N_ ("Each number puts at least, or at most, so many mines in the cells "
          "that it shares with the next, until the last has no choice."),
      5, NO_TOTAL,
      "oo..."
      "o1.21",
      N_ ("The right 1 gives the 2 just one mine, so its other\nis in column "
          "3, and that fills the left 1.") },
  [PATTERN_CASES]
  = { N_ ("Suppose that a cell is a mine, or safe, and follow what that "
          "forces: if a number breaks, the cell is the opposite."),
      4, NO_TOTAL,
      "...."
      "1o.."
      "..1."
      "1...",
      N_ ("A mine at (2,2) would fill the two 1s that touch it,\nand leave no "
          "cell for the 1 at (4,1).") },
  [PATTERN_COUNT]
  = { N_ ("Compare the mines that are left with what the numbers need: they "
          "may use up all of them, or leave just enough to fill the other "
          "cells."),
      4, 1, ".1.o", N_ ("One mine is left, and the 1 needs it.") },
};

static char
picture_glyph (void *context, cell_id cell, MAYBE_UNUSED char glyph)
{
  struct lesson const *lesson = context;
  struct grid const grid = grid_make (1, lesson->columns);
  return lesson->picture[(grid_row (&grid, cell) - 1) * lesson->columns
                         + grid_column (&grid, cell) - 1];
}

void
lesson_say (FILE *out, enum pattern pattern, bool draw)
{
  struct lesson lesson = lessons[pattern];
  say_wrapped (out, _ ("The pattern %s: %s"), pattern_name (pattern),
               _ (lesson.rule));
  if (!draw)
    return;

  struct grid const grid = grid_make (
      (int32_t) strlen (lesson.picture) / lesson.columns, lesson.columns);
  struct view view = view_make (&grid, lesson.mines);
  struct buffer blocks[2];
  buffer_open (&blocks[0]);
  buffer_open (&blocks[1]);
  render_excerpt (
      blocks[0].stream, &view,
      &(struct style){ .overlay = picture_glyph, .context = &lesson },
      rectangle_whole (&grid));
  fprintf (blocks[1].stream, "%s\n%s\n",
           _ ("Here * must be a mine, and o must be safe."),
           _ (lesson.remark));
  say_side_by_side (out, blocks, 2);
  buffer_close (&blocks[0]);
  buffer_close (&blocks[1]);
  view_free (&view);
}
