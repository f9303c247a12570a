/* A screen of the game, pasted as a position.  */

#include <config.h>

#include "formats/position/readers.h"

#include <string.h>

#include "common/message.h"
#include "formats/position/glyphs.h"

int
screen_face (char glyph)
{
  if (glyph && strchr (PROOF_MARKS RISK_LETTERS, glyph))
    return FACE_HIDDEN;
  enum face const face = glyph_face (glyph);
  return face == FACE_BORDER ? NO_FACE : (int) face;
}

static bool
scan_label (struct span *line, uint64_t *label)
{
  return scan_number (line, label) && scan_char (line, FRAME_SIDE);
}

bool
screen_is_row (struct span line)
{
  /* With nothing after the bar, it is a row of a grid.  */
  return scan_label (&line, &(uint64_t){ 0 }) && line.length > 0;
}

bool
screen_is_first_row (struct span line)
{
  uint64_t label;
  return scan_label (&line, &label) && label == 1;
}

bool
screen_refuse_row (struct reader *reader, intmax_t line, idx_t row)
{
  return reader_fail_at (
      reader, line,
      _ ("expected row %td of the screen, or the line under its last row"),
      row);
}

bool
screen_is_sequel (struct span line)
{
  struct span rest = line;
  if (scan_number (&rest, &(uint64_t){ 0 }) && strchr (" |:", *rest.text))
    return strstr (rest.text, PROMPT_SIGN);
  /* A board that is cut down may say so, in parentheses.  */
  return line.length > 0
         && !(*line.text == '(' && line.text[line.length - 1] == ')');
}

static bool
refuse_finished (struct reader *reader, intmax_t line)
{
  return reader_fail_at (reader, line,
                         _ ("this screen shows a game that is over"));
}

bool
screen_refuse_cell (struct reader *reader, struct span rest, idx_t column,
                    char side)
{
  if (rest.length > 0 && *rest.text && strchr (DEBRIS, *rest.text)
      && screen_face (*rest.text) == NO_FACE)
    return refuse_finished (reader, reader->line);
  return reader_fail (
      reader, _ ("expected a cell or '%c' in column %td, but found %s"), side,
      column, quote_text (rest.text, rest.length));
}

bool
screen_scan_total (struct span legend, uint64_t *mines)
{
  idx_t start = legend.length;
  while (start > 0 && legend.text[start - 1] != ':')
    start--;
  span_skip (&legend, start);
  return start > 0 && scan_number (&legend, mines) && scan_end (&legend);
}

/* Add the row of a screen in *LINE, and leave *LINE at its legend.  */
static bool
read_screen_row (struct position_reader *input, struct span *line)
{
  struct reader *reader = input->reader;
  idx_t const done = input->row_lines.length;
  uint64_t label = 0;
  if (!scan_label (line, &label)
      || (label != (uint64_t) done + 1 && label != (uint64_t) (done + 1) % 10))
    return screen_refuse_row (reader, reader->line, done + 1);

  idx_t const count = rows_take (input, line, screen_face);
  if (!scan_char (line, FRAME_SIDE))
    return screen_refuse_cell (reader, *line, count + 1, FRAME_SIDE);
  return rows_check_last (input, count);
}

/* Practice leaves mines in sight too, but beside hidden cells.  */
static bool
shows_everything (struct position_reader const *input)
{
  uint8_t const *faces = input->faces.items;
  idx_t const length = input->faces.length;
  return memchr (faces, FACE_MINE, length)
         && !memchr (faces, FACE_HIDDEN, length)
         && !memchr (faces, FACE_FLAG, length);
}

bool
screen_finish (struct position_reader *input, uint64_t const *mines,
               struct view *view)
{
  if (shows_everything (input))
    return refuse_finished (input->reader, input->first_line);
  return rows_finish (input, mines, view);
}

bool
screen_read (struct position_reader *input, struct span line,
             struct heading const *heading, struct view *view)
{
  uint64_t mines = 0;
  bool counted = false;
  bool const borderless = heading->lines > 0 && heading->border == BORDER_NONE;
  rows_begin (input, POSITION_SCREEN, input->reader->line);
  do
    {
      if (!read_screen_row (input, &line))
        return false;
      if (input->row_lines.length == LEGEND_ROWS && line.length > 0)
        {
          counted = screen_scan_total (line, &mines);
          if (!counted)
            return reader_fail (
                input->reader,
                _ ("the legend does not end in the number of mines"));
        }
      if (!rows_next_content (input, &line))
        return reader_fail (
            input->reader,
            _ ("the screen ends without the line under its last row"));
    }
  while (*line.text != FRAME_EDGE && !(borderless && screen_is_sequel (line)));
  /* With no labels and no legend, row 1 may be row 11.  */
  input->edgeless = heading->lines == 0 && !counted;
  return screen_finish (input, counted ? &mines : NULL, view);
}
