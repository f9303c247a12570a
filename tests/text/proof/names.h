/* Which cells a proof means by a name, as a reader finds them: from their rows
   and columns, or from the marks of its picture.  */

#ifndef TESTS_PROOF_NAMES_H
#define TESTS_PROOF_NAMES_H

#include <limits.h>

#include "checker.h"
#include "common/buffer.h"
#include "text/board/excerpt.h"
#include "text/board/render.h"

enum
{
  MAX_EXTENT = 18 * 32
};

/* What is being read.  */
static struct
{
  struct diagram const *diagram;
  char const *text, *sentence;
} in_hand;

/* Like CHECK, but show that with a fault.  */
#define CLAIM(condition) \
  check_that (show_if_false (condition), #condition, __FILE__, __LINE__)

static inline bool
show_if_false (bool holds)
{
  if (!holds)
    {
      render_frame (
          stderr, in_hand.diagram->view,
          &(struct style){ .ruler = true, .diagram = in_hand.diagram });
      fprintf (stderr, "%sThe fault is at: %s\n", in_hand.text,
               in_hand.sentence);
    }
  return holds;
}

struct named
{
  int count;
  cell_id cells[MAX_NAMED];
};

/* The glyph of each cell, or 0 for the border.  */
struct picture
{
  char glyphs[MAX_EXTENT];
};

static inline bool
is_mark (char glyph)
{
  return glyph == 'o' || glyph == '*' || glyph == '+'
         || ('A' <= glyph && glyph <= 'Z' && glyph != 'X');
}

static inline int
count_char (char const *text, char wanted)
{
  int count = 0;
  for (; *text; text++)
    count += *text == wanted;
  return count;
}

/* Read the frame that DIAGRAM is drawn on.  Its own small pictures must have
   the same marks.  */
static inline struct picture
read_picture (struct diagram const *diagram)
{
  struct grid const *grid = &diagram->view->grid;
  struct picture picture = { { 0 } };
  struct buffer frame;
  struct buffer excerpt;
  CLAIM (grid_extent (grid) <= MAX_EXTENT);
  buffer_open (&frame);
  buffer_open (&excerpt);
  render_frame (frame.stream, diagram->view,
                &(struct style){ .diagram = diagram });
  excerpt_draw (excerpt.stream, diagram->view, diagram, false);
  char const *text = buffer_text (&frame);
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      text = strchr (text, '|');
      for (int32_t column = 1; column <= grid->columns; column++)
        picture.glyphs[grid_cell (grid, row, column)]
            = text[2 * (idx_t) column];
      text = strchr (text, '\n');
    }

  int counts[UCHAR_MAX + 1] = { 0 };
  for (cell_id cell = 0; cell < grid_extent (grid); cell++)
    counts[(unsigned char) picture.glyphs[cell]]++;
  for (text = buffer_text (&excerpt); *text; text++)
    counts[(unsigned char) *text]--;
  for (int glyph = 0; glyph <= CHAR_MAX; glyph++)
    CLAIM (!is_mark ((char) glyph) || counts[glyph] == 0);
  buffer_close (&frame);
  buffer_close (&excerpt);
  return picture;
}

/* The number that TEXT begins with, in digits or as a word, or else -1.  */
static inline int
read_count (char const *text)
{
  static char const *const words[]
      = { "one", "two", "three", "four", "five", "six", "seven", "eight" };
  for (int i = 0; i < NEIGHBORS; i++)
    if (strncmp (text, words[i], strlen (words[i])) == 0)
      return i + 1;
  return '0' <= *text && *text <= '9' ? (int) strtol (text, NULL, 10) : -1;
}

/* Add the cells of PICTURE that show GLYPH, and touch AROUND unless that is
   NO_CELL.  Return how many there are.  */
static inline int
add_marked (struct named *named, struct picture const *picture,
            struct grid const *grid, char glyph, cell_id around)
{
  int const before = named->count;
  for (cell_id cell = 0; cell < MAX_EXTENT; cell++)
    if (picture->glyphs[cell] == glyph
        && (around == NO_CELL || grid_adjacent (grid, around, cell)))
      named->cells[named->count++] = cell;
  CLAIM (named->count > before);
  return named->count - before;
}

/* The cells that NAME means in a sentence about NUMBER, which says that it
   TOUCHES them or does not.  PICTURE is null if there is none.  */
static inline struct named
read_name (char const *name, struct view const *view,
           struct picture const *picture, cell_id number, bool touches)
{
  struct grid const *grid = &view->grid;
  struct named named;
  named.count = read_cells (name, grid, named.cells, MAX_NAMED);
  for (int i = 0; picture && i < named.count; i++)
    CLAIM (!face_is_covered (view->faces[named.cells[i]]));

  cell_id const near
      = touches || strstr (name, "next to it") ? number : NO_CELL;
  for (char const *word = name, *last = name; picture && *word;
       last = word, word += strcspn (word, " "), word += *word == ' ')
    if (is_mark (*word) && strchr (" ,", word[1]))
      add_marked (&named, picture, grid, *word,
                  *word == 'o' || *word == '*' ? near : NO_CELL);
    else if (strncmp (word, "flag", 4) == 0)
      {
        int const flags = add_marked (&named, picture, grid, '?', number);
        CLAIM ((flags > 1) == (word[4] == 's'));
        CLAIM (read_count (last) == flags || strncmp (last, "the", 3) == 0);
      }
    else if (*word == 'X' || strncmp (word, "known", 5) == 0)
      {
        int const mines = add_marked (&named, picture, grid, 'X', number);
        CLAIM ((mines > 1)
               == (strstr (word, "X cells") || strstr (word, "known mines")));
        CLAIM (read_count (last) == mines || strncmp (last, "the", 3) == 0);
      }
  CLAIM (named.count > 0);
  return named;
}

#endif
