/* A screen of the game, pasted as a position.  */

#include <config.h>

#include "formats/position/readers.h"

#include <string.h>

#include "common/message.h"
#include "formats/position/glyphs.h"
#include "input/row.h"

static int
face_of (char glyph)
{
  if (glyph && strchr (PROOF_MARKS, glyph))
    return FACE_HIDDEN;
  enum face const face = glyph_face (glyph);
  return face == FACE_BORDER ? NO_FACE : (int) face;
}

static bool
scan_label (struct span *line, char side, uint64_t *label)
{
  return scan_number (line, label) && scan_char (line, side);
}

bool
screen_is_row (struct span line)
{
  /* With nothing after the bar, it is a row of a grid.  */
  return scan_label (&line, FRAME_SIDE, &(uint64_t){ 0 }) && line.length > 0;
}

bool
screen_is_other_row (struct span line)
{
  return scan_label (&line, EXCERPT_SIDE, &(uint64_t){ 0 });
}

/* Labels go up in even steps, in full or by their last digit.  Those of small
   pictures that stand side by side are told by the gap between them.  */
bool
screen_is_labels (struct span line)
{
  uint64_t first = 0;
  uint64_t step = 0;
  uint64_t count = 0;
  if (strspn (line.text, "0123456789 ") == (size_t) line.length
      && strstr (line.text, "      "))
    return true;
  for (uint64_t label; scan_number (&line, &label); count++)
    {
      first = count == 0 ? label : first;
      step = count == 1 ? label - first : step;
      if (label != first + count * step
          && label != (first + count * step) % 10)
        return false;
    }
  return scan_end (&line) && 0 < first && first <= MAX_SIDE
         && (count == 1 || step > 0);
}

bool
screen_is_edge (struct span line)
{
  scan_char (&line, CHART_CORNER);
  return line.length >= 3
         && strspn (line.text, (char[]){ FRAME_EDGE, 0 })
                == (size_t) line.length;
}

static bool
refuse_finished (struct reader *reader, intmax_t line)
{
  return reader_fail_at (reader, line,
                         _ ("this screen shows a game that is over"));
}

/* The number after the last colon of LEGEND, in any language, if any.  */
static bool
scan_total (struct span legend, uint64_t *mines)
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
  if (!scan_label (line, FRAME_SIDE, &label)
      || (label != (uint64_t) done + 1 && label != (uint64_t) (done + 1) % 10))
    return reader_fail (
        reader,
        _ ("expected row %td of the screen, or the line under its last row"),
        done + 1);

  idx_t const count = rows_take (input, line, face_of);
  if (line->length > 0 && *line->text && strchr (DEBRIS, *line->text))
    return refuse_finished (reader, reader->line);
  if (!scan_char (line, FRAME_SIDE))
    return reader_fail (
        reader, _ ("expected a cell or '|' in column %td, but found %s"),
        count + 1, quote_text (line->text, line->length));
  return row_check_length (reader, reader->line, count,
                           done ? (input->faces.length - count) / done : count,
                           false)
         && rows_check_size (input, done + 1, count);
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
screen_read (struct position_reader *input, struct span line,
             struct view *view)
{
  uint64_t mines = 0;
  bool counted = false;
  rows_begin (input, POSITION_SCREEN, input->reader->line);
  do
    {
      if (!read_screen_row (input, &line))
        return false;
      if (input->row_lines.length == LEGEND_ROWS && line.length > 0)
        {
          counted = scan_total (line, &mines);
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
  while (*line.text != FRAME_EDGE);

  if (shows_everything (input))
    return refuse_finished (input->reader, input->first_line);
  return rows_finish (input, counted ? &mines : NULL, view);
}
