/* What each pattern is, in a sentence.  */

#include <config.h>

#include "text/lesson.h"

#include <string.h>

#include "common/message.h"
#include "solver/solver.h"
#include "text/render.h"
#include "text/say.h"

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

/* A position for each pattern, row by row.  The solver marks what is certain.
 * A mine is drawn as a flag.
 */
static struct
{
  int32_t columns, mines;
  char const *glyphs;
} const pictures[PATTERNS] = {
  [PATTERN_SINGLE] = { 4, NO_TOTAL,
                       "1.1."
                       "111." },
  [PATTERN_1_1] = { 4, NO_TOTAL,
                    "...."
                    "11.." },
  [PATTERN_1_2] = { 4, NO_TOTAL,
                    "...."
                    "X23X" },
  [PATTERN_1_2_1] = { 5, NO_TOTAL,
                      "....."
                      "11211" },
  [PATTERN_1_2_2_1] = { 4, NO_TOTAL,
                        "...."
                        "1221" },
  [PATTERN_CHAIN] = { 5, NO_TOTAL,
                      "....."
                      ".1.21" },
  [PATTERN_CASES] = { 4, NO_TOTAL,
                      "...."
                      "1..."
                      "..1."
                      "1..." },
  [PATTERN_COUNT] = { 4, 1, ".1.." },
};

/* TRANSLATORS: Each stands beside its picture, in lines of up to 56 columns.
 */
static char const *const remarks[PATTERNS] = {
  [PATTERN_SINGLE]
  = N_ ("The 1 at (1,1) touches only (1,2), so that is a mine.\nThen the 1 at "
        "(1,3) has its mine, so (1,4) is safe."),
  [PATTERN_1_1] = N_ ("The left 1 has its mine in (1,1) or (1,2).\nThat fills "
                      "the right 1 too."),
  [PATTERN_1_2]
  = N_ ("A number needs what it shows, less its flags: 1 and 2.\nThe shared "
        "cells hold just 1, so the 3 needs (1,4)."),
  [PATTERN_1_2_1] = N_ ("A number needs what it shows, less its flags,\nso a "
                        "2-3-2 beside a flag can be a 1-2-1 too."),
  [PATTERN_1_2_2_1] = N_ ("A number needs what it shows, less its flags,\nso "
                          "a 2-3-2-1 beside a flag can be one too."),
  [PATTERN_CHAIN] = N_ ("The right 1 gives the 2 just one mine, so its "
                        "other\nis in column 3, and that fills the left 1."),
  [PATTERN_CASES] = N_ ("A mine at (2,2) would fill the two 1s that touch "
                        "it,\nand leave no cell for the 1 at (4,1)."),
  [PATTERN_COUNT] = N_ ("One mine is left, and the 1 needs it."),
};

static char
mark (void *solver, cell_id cell, char glyph)
{
  if (glyph == glyph_of (FACE_MINE))
    return glyph_of (FACE_FLAG);
  if (glyph != glyph_of (FACE_HIDDEN))
    return glyph;
  struct chance const chance = solver_chance (solver, cell);
  return (char) (chance.mine ? '*' : chance.safe ? 'o' : glyph);
}

void
lesson_say (FILE *out, enum pattern pattern, bool draw)
{
  say_wrapped (out, _ ("The pattern %s: %s"), pattern_name (pattern),
               pattern_lesson (pattern));
  if (!draw)
    return;

  char const *glyphs = pictures[pattern].glyphs;
  struct grid const grid
      = grid_make ((int32_t) strlen (glyphs) / pictures[pattern].columns,
                   pictures[pattern].columns);
  struct view view = view_make (&grid, pictures[pattern].mines);
  struct solver *solver = solver_new ();
  glyphs_fill (&view, glyphs);
  solver_solve (solver, &view);

  struct buffer blocks[2];
  buffer_open (&blocks[0]);
  buffer_open (&blocks[1]);
  render_excerpt (blocks[0].stream, &view,
                  &(struct style){ .overlay = mark, .context = solver },
                  rectangle_whole (&grid));
  fprintf (blocks[1].stream, "%s\n%s\n",
           _ ("Here * must be a mine, and o must be safe."),
           _ (remarks[pattern]));
  say_side_by_side (out, blocks, 2);
  solver_free (solver);
  view_free (&view);
}
