/* A bare grid.  */

#include <config.h>

#include "formats/position/readers.h"

#include <string.h>

#include "common/message.h"
#include "input/scan.h"

#define HIDDEN_MARKS "#H?"
#define MINE_MARKS "*FM"
/* Programs disagree on these.  They mean this if they are not hidden.  */
#define DISPUTED_BLANKS ".-"
#define DISPUTED_MINES "X?"

/* The board's own edges, unless these are marks of hidden cells.  */
enum
{
  SIDE_EDGE = '|',
  LEVEL_EDGE = '='
};

/* Take a mark from the nonempty *TEXT, in upper case.  A variation selector
   after it, which only asks to draw it as an emoji or not, is part of it.  */
static uint32_t
take_mark (struct span *text)
{
  if (c_isascii (*text->text)
      && (text->length == 1 || c_isascii (text->text[1])))
    {
      span_skip (text, 1);
      return c_toupper (text->text[-1]);
    }
  uint32_t const mark = span_take_character (text);
  struct span rest = *text;
  uint32_t const next = rest.length > 0 ? span_take_character (&rest) : 0;
  if (next == 0xfe0e || next == 0xfe0f)
    *text = rest;
  return c_toupper ((int) mark);
}

static bool
is_among (uint32_t mark, char const *marks)
{
  for (struct span rest = span_of (marks); rest.length > 0;)
    if (take_mark (&rest) == mark)
      return true;
  return false;
}

static int
face_of (struct position_reader const *input, uint32_t mark)
{
  if (is_among (mark, input->hidden ? input->hidden : HIDDEN_MARKS))
    return FACE_HIDDEN;
  if ('0' <= mark && mark <= '0' + NEIGHBORS)
    return (int) mark - '0';
  if (mark == '_' || (input->hidden && is_among (mark, DISPUTED_BLANKS)))
    return FACE_BLANK;
  return is_among (mark, MINE_MARKS)
                 || (input->hidden && is_among (mark, DISPUTED_MINES))
             ? FACE_MINE
             : NO_FACE;
}

/* Take a cell and any comma after it from *LINE, or leave it at a bad mark. */
static int
take_cell (struct position_reader const *input, struct span *line)
{
  if (scan_end (line))
    return NO_FACE;
  struct span rest = *line;
  int const face = face_of (input, take_mark (&rest));
  if (face != NO_FACE)
    {
      *line = rest;
      scan_char (line, ',');
    }
  return face;
}

/* Take the board's edges from the ends of *LINE, and return where it has none.
 */
static struct cutout
take_edges (struct position_reader const *input, struct span *line)
{
  bool const drawn = face_of (input, SIDE_EDGE) == NO_FACE;
  bool const left = drawn && scan_char (line, SIDE_EDGE);
  bool const right
      = drawn && line->length > 0 && line->text[line->length - 1] == SIDE_EDGE;
  line->length -= right;
  return (struct cutout){ .left = !left, .right = !right };
}

bool
bare_grid_is_edge (struct position_reader const *input, struct span line)
{
  return strchr (line.text, LEVEL_EDGE)
         && face_of (input, LEVEL_EDGE) == NO_FACE
         && strspn (line.text, "=|+ \t") == (size_t) line.length;
}

bool
bare_grid_is_row (struct position_reader const *input, struct span line)
{
  take_edges (input, &line);
  while (take_cell (input, &line) != NO_FACE)
    continue;
  return line.length == 0;
}

bool
bare_grid_is_border (struct position_reader const *input, struct span line)
{
  return heading_is_border (line) && !bare_grid_is_row (input, line);
}

bool
bare_grid_resembles_row (struct position_reader const *input, struct span line)
{
  idx_t marks = 0;
  idx_t others = 0;
  take_edges (input, &line);
  while (!scan_end (&line))
    {
      idx_t const before = line.length;
      uint32_t const mark = take_mark (&line);
      if (face_of (input, mark) != NO_FACE
          || is_among (mark, HIDDEN_MARKS DISPUTED_BLANKS DISPUTED_MINES "9"))
        marks++;
      else if (is_among (mark, ">:("))
        return false;
      else if (mark != ',')
        others += before - line.length;
    }
  return marks > 0 && marks >= 2 * others;
}

static bool
refuse_mark (struct position_reader *input, struct span rest, idx_t column,
             intmax_t number)
{
  char const mark = *rest.text;
  if (!input->hidden
      && is_among (take_mark (&(struct span){ &mark, 1 }),
                   DISPUTED_BLANKS DISPUTED_MINES))
    return reader_fail_at (input->reader, number,
                           _ ("programs disagree on '%c' in a grid; name the "
                              "marks of hidden cells with --hidden=MARKS"),
                           mark);
  return reader_fail_at (input->reader, number,
                         _ ("expected a cell in column %td of the grid, but "
                            "found %s; see --hidden"),
                         column, quote_text (rest.text, rest.length));
}

bool
bare_grid_refuse_dashes (struct reader *reader, intmax_t line)
{
  return reader_fail_at (
      reader, line,
      _ ("programs disagree on '-' in a grid; draw an edge "
         "with '=', or name the marks of hidden cells with --hidden=MARKS"));
}

bool
bare_grid_add_row (struct position_reader *input, struct span line,
                   intmax_t number)
{
  idx_t const done = input->row_lines.length;
  idx_t const before = input->faces.length;
  if (bare_grid_is_border (input, line))
    return bare_grid_refuse_dashes (input->reader, number);
  struct cutout const sides = take_edges (input, &line);
  if (done > 0
      && (sides.left != input->cutout.left
          || sides.right != input->cutout.right))
    return reader_fail_at (input->reader, number,
                           _ ("put '|' on the same sides of every row"));
  input->cutout = sides;
  for (int face; (face = take_cell (input, &line)) != NO_FACE;)
    VECTOR_PUSH (input->faces, face);
  VECTOR_PUSH (input->row_lines, number);

  idx_t const count = input->faces.length - before;
  if (line.length > 0)
    return refuse_mark (input, line, count + 1, number);
  return rows_check_last (input, count);
}

bool
bare_grid_finish (struct position_reader *input, struct view *view)
{
  struct cutout *cut = &input->cutout;
  bool bottom_edge = false;
  for (struct span line; rows_next_line (input, &line) && line.length > 0;)
    if (bottom_edge)
      return reader_fail (input->reader,
                          _ ("expected an empty line after the board's bottom "
                             "edge, but found %s"),
                          quote_text (line.text, line.length));
    else if (bare_grid_is_edge (input, line))
      bottom_edge = true;
    else if (!bare_grid_add_row (input, line, input->reader->line))
      return false;

  cut->top = input->top_edge == 0 || input->top_edge != input->first_line - 1;
  cut->bottom = !bottom_edge;
  input->edgeless = cut->top && cut->bottom && cut->left && cut->right;
  if (input->edgeless)
    *cut = (struct cutout){ 0 };
  return !reader_failed (input->reader) && rows_finish (input, NULL, view);
}
