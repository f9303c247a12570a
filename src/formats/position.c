/* Positions to analyze.  */

#include <config.h>

#include "formats/position.h"

#include <stdlib.h>
#include <string.h>

#include "c-ctype.h"
#include "common/message.h"
#include "minmax.h"

enum
{
  /* Room for the widest row of a screen, however it is indented.  */
  MAX_POSITION_LINE = 4 * MAX_SIDE,
  /* The row of a screen whose legend gives the number of mines.  */
  LEGEND_TOTAL_ROW = 6,
  /* The most lines that may come before the first row of the first screen.  */
  MAX_PREAMBLE = 1000,
  NO_FACE = -1
};

static int
mine_text_face (char letter)
{
  if ('0' <= letter && letter <= '8')
    return letter - '0';
  letter = (char) c_toupper (letter);
  if (letter == 'H' || letter == '?')
    return FACE_HIDDEN;
  return letter == 'F' || letter == 'O' || letter == 'I' ? FACE_MINE : NO_FACE;
}

static int
screen_face (char glyph)
{
  if ('1' <= glyph && glyph <= '8')
    return glyph - '0';
  if (glyph == '_')
    return FACE_BLANK;
  return glyph == '.' || glyph == '?' ? FACE_HIDDEN : NO_FACE;
}

static bool
next_line (struct position_reader *input, struct span *line)
{
  return reader_content (input->reader, MAX_POSITION_LINE, line)
         && (line->length <= MAX_POSITION_LINE
             || reader_fail (input->reader,
                             _ ("the line is longer than %d bytes"),
                             MAX_POSITION_LINE));
}

static bool
check_size (struct position_reader *input, uint64_t rows, uint64_t columns)
{
  if (rows < 1 || rows > MAX_SIDE || columns < 1 || columns > MAX_SIDE)
    return reader_fail (input->reader,
                        _ ("each side of a board must be from 1 to %d"),
                        MAX_SIDE);
  return rows * columns <= (uint64_t) input->max_cells
         || reader_fail (input->reader,
                         _ ("the solver takes boards of at most %d cells"),
                         input->max_cells);
}

/* Add a row: the cells that FACE_OF finds at the front of *LINE.  Leave *LINE
   at what follows them, and return how many there were.  */
static inline idx_t
take_row (struct position_reader *input, struct span *line,
          int (*face_of) (char))
{
  VECTOR_RESERVE (input->faces, input->faces.length + line->length);
  uint8_t *faces = input->faces.items + input->faces.length;
  struct span rest = *line;
  idx_t count = 0;
  for (; !scan_end (&rest) && face_of (*rest.text) != NO_FACE;
       span_skip (&rest, 1))
    faces[count++] = face_of (*rest.text);
  *line = rest;
  input->faces.length += count;
  VECTOR_PUSH (input->row_lines, input->reader->line);
  return count;
}

static bool
make_view (struct position_reader *input, uint64_t mines, struct view *view)
{
  int32_t const rows = (int32_t) input->row_lines.length;
  struct grid const grid
      = grid_make (rows, (int32_t) input->faces.length / rows);
  if (mines > (uint64_t) grid_area (&grid))
    {
      input->reader->line = input->first_line;
      return reader_fail (
          input->reader,
          _ ("the position is impossible: it has more mines than cells"));
    }
  *view = view_make (&grid, (int32_t) mines);
  for (int32_t row = 0; row < rows; row++)
    memcpy (&view->faces[grid_cell (&grid, row + 1, 1)],
            input->faces.items + (idx_t) row * grid.columns, grid.columns);
  return true;
}

static bool
refuse_header (struct reader *reader, struct span line)
{
  return reader_fail (
      reader,
      _ ("expected WIDTHxHEIGHTxMINES or a screen of the game, but found %s"),
      quote_text (line.text, line.length));
}

static bool
read_mine_text (struct position_reader *input, struct span header,
                struct view *view)
{
  struct reader *reader = input->reader;
  struct span line = header;
  uint64_t columns;
  uint64_t rows;
  uint64_t mines;
  if (!(scan_number (&line, &columns) && scan_char (&line, 'x')
        && scan_number (&line, &rows) && scan_char (&line, 'x')
        && scan_number (&line, &mines) && scan_end (&line)))
    return refuse_header (reader, header);
  if (!check_size (input, rows, columns))
    return false;

  for (uintmax_t row = 1; row <= rows; row++)
    {
      if (!next_line (input, &line))
        return reader_fail (reader, _ ("the input ends before row %ju of %ju"),
                            row, (uintmax_t) rows);
      idx_t const count = take_row (input, &line, mine_text_face);
      if (line.length > 0)
        return reader_fail (
            reader,
            _ ("expected 0 to 8, H, ?, F, O or I in column %td, but found %s"),
            count + 1, quote_text (line.text, line.length));
      if (count != (idx_t) columns)
        return reader_fail (
            reader,
            ngettext ("the row has %td cell, but the size says %td",
                      "the row has %td cells, but the size says %td", count),
            count, (idx_t) columns);
    }
  return make_view (input, mines, view);
}

/* Take a number and then MARK: a row's label, or the start of a header.  */
static bool
scan_label (struct span *line, char mark, uint64_t *label)
{
  return scan_number (line, label) && scan_char (line, mark);
}

static bool
begins_with_label (struct span line, char mark)
{
  uint64_t label;
  return scan_label (&line, mark, &label);
}

static bool
is_mine_text_row (struct span line)
{
  bool hidden = false;
  for (; !scan_end (&line) && mine_text_face (*line.text) != NO_FACE;
       span_skip (&line, 1))
    hidden |= *line.text == 'H';
  return hidden && line.length == 0;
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
  if (!scan_label (line, '|', &label)
      || (label != (uint64_t) done + 1 && label != (uint64_t) (done + 1) % 10))
    return reader_fail (
        reader,
        _ ("expected row %td of the screen, or the line under its last row"),
        done + 1);

  idx_t const count = take_row (input, line, screen_face);
  if (line->length > 0 && *line->text && strchr ("X*%&", *line->text))
    return reader_fail (reader, _ ("this screen shows a game that is over"));
  if (!scan_char (line, '|'))
    return reader_fail (
        reader, _ ("expected a cell or '|' in column %td, but found %s"),
        count + 1, quote_text (line->text, line->length));
  if (count * (done + 1) != input->faces.length)
    return reader_fail (
        reader, _ ("this row of the screen is not as long as the first"));
  return check_size (input, done + 1, count);
}

/* LINE is the first row.  */
static bool
read_screen (struct position_reader *input, struct span line,
             struct view *view)
{
  uint64_t mines = input->mines;
  bool counted = input->mines >= 0;
  do
    {
      if (!read_screen_row (input, &line))
        return false;
      if (input->row_lines.length == LEGEND_TOTAL_ROW && line.length > 0)
        {
          counted = scan_total (line, &mines);
          if (!counted)
            return reader_fail (
                input->reader,
                _ ("the legend does not end in the number of mines"));
        }
      if (!next_line (input, &line))
        return reader_fail (
            input->reader,
            _ ("the screen ends without the line under its last row"));
    }
  while (*line.text != '-');

  if (counted)
    return make_view (input, mines, view);
  input->reader->line = input->first_line;
  return reader_fail (input->reader, _ ("this screen does not show the number "
                                        "of mines; give it with --mines"));
}

bool
position_read (struct position_reader *input, struct view *view)
{
  /* Other text is in order next to a screen only.  Keep the first such line
     as a fault until a screen excuses it.  */
  struct reader *reader = input->reader;
  char stray[sizeof reader->fault];
  idx_t stray_length = 0;
  intmax_t stray_line = 0;
  struct span line;

  input->faces.length = input->row_lines.length = 0;
  while (next_line (input, &line))
    {
      bool const screen = begins_with_label (line, '|');
      if (screen || begins_with_label (line, 'x'))
        {
          if (stray_line && !screen)
            break;
          input->after_screen = screen;
          input->first_line = reader->line;
          return screen ? read_screen (input, line, view)
                        : read_mine_text (input, line, view);
        }
      /* A row can never be excused: its header is wrong, or says too few.  */
      bool const row = is_mine_text_row (line);
      if (!stray_line && (row || !input->after_screen))
        {
          stray_line = reader->line;
          stray_length = MIN (line.length, (idx_t) sizeof stray);
          memcpy (stray, line.text, stray_length);
        }
      if (row || (stray_line && reader->line - stray_line >= MAX_PREAMBLE))
        break;
    }

  if (!stray_line)
    return false;
  reader->fault[0] = '\0';
  reader->line = stray_line;
  return refuse_header (reader, (struct span){ stray, stray_length });
}

void
position_reader_free (struct position_reader *input)
{
  free (input->row_lines.items);
  free (input->faces.items);
}
