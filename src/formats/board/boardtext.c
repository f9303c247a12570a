/* A board to play on, as text.  */

#include <config.h>

#include "formats/board/boardtext.h"

#include <stdlib.h>
#include <string.h>

#include "c-strcase.h"
#include "common/message.h"
#include "fields/numbering.h"
#include "input/row.h"

#define CELL_MARKS "*.012345678"

struct rows
{
  struct reader *reader;
  idx_t columns; /* 0 until it is known.  */
  bool spaced;   /* Whether the first has blanks between its cells.  */
  VECTOR (char) cells;
  VECTOR (intmax_t) lines;
};

static bool
add_row (struct rows *rows, struct span line)
{
  struct reader *reader = rows->reader;
  idx_t const length = line.length;
  idx_t count = 0;
  if (length > MAX_BOARD_LINE)
    return reader_fail (reader, _ ("the line is longer than %d bytes"),
                        MAX_BOARD_LINE);
  for (; !scan_end (&line); span_skip (&line, 1), count++)
    {
      if (!*line.text || !strchr (CELL_MARKS, *line.text))
        return reader_fail (
            reader,
            _ ("expected '*', '.' or a number in column %td, but found %s"),
            count + 1, quote_text (line.text, line.length));
      VECTOR_PUSH (rows->cells, *line.text);
    }
  VECTOR_PUSH (rows->lines, reader->line);
  rows->spaced |= rows->lines.length == 1 && count < length;
  if (rows->columns == 0)
    rows->columns = count;
  return row_check_length (reader, reader->line, count, rows->columns, false)
         && row_check_sides (reader, rows->lines.length, count);
}

static bool
read_sized (struct rows *rows, struct span header)
{
  struct reader *reader = rows->reader;
  struct field_size size;
  if (minefield_parse_header (reader, header, &size) != HEADER_SIZE
      || !row_check_sides (reader, size.rows, size.columns))
    return false;
  rows->columns = size.columns;
  for (uintmax_t row = 1; row <= size.rows; row++)
    {
      struct span line;
      if (!reader_content (reader, MAX_BOARD_LINE, &line))
        return row_refuse_missing (reader, row, size.rows);
      if (!add_row (rows, line))
        return false;
    }
  return true;
}

static bool
scan_size (struct span line, uint64_t *rows, uint64_t *columns)
{
  if (!scan_number (&line, rows))
    return false;
  scan_char (&line, ',');
  return scan_number (&line, columns) && scan_end (&line);
}

/* Whether LINE is a size of 0 by 0, and not a row like those before.  */
static bool
is_terminator (struct rows const *rows, struct span line)
{
  uint64_t height;
  uint64_t width;
  return scan_size (line, &height, &width) && height == 0 && width == 0
         && !(rows->spaced && rows->columns == 2);
}

/* The rows from LINE on end at an empty line, or at the "0 0" of a file.  */
static bool
read_bare (struct rows *rows, struct span line)
{
  do
    {
      if (!add_row (rows, line))
        return false;
      if (!reader_line (rows->reader, MAX_BOARD_LINE, &line))
        break;
      if (line.length <= MAX_BOARD_LINE)
        line = span_trim (line);
    }
  while (line.length > 0 && !is_terminator (rows, line));
  return !reader_failed (rows->reader);
}

static bool
make_layout (struct rows const *rows, struct layout *layout)
{
  struct grid const grid
      = grid_make ((int32_t) rows->lines.length, (int32_t) rows->columns);
  *layout = layout_make (&grid);
  char const *mark = rows->cells.items;
  for (int32_t row = 1; row <= grid.rows; row++)
    for (int32_t column = 1; column <= grid.columns; column++)
      if (*mark++ == '*')
        layout_toggle (layout, grid_cell (&grid, row, column));

  mark = rows->cells.items;
  for (int32_t row = 1; row <= grid.rows; row++)
    for (int32_t column = 1; column <= grid.columns; column++, mark++)
      if (c_isdigit (*mark)
          && *mark - '0'
                 != layout_number (layout, grid_cell (&grid, row, column)))
        {
          reader_fail_at (
              rows->reader, rows->lines.items[row - 1],
              _ ("row %d, column %d shows %c, but the mines around it make "
                 "%d"),
              row, column, *mark,
              layout_number (layout, grid_cell (&grid, row, column)));
          layout_free (layout);
          return false;
        }
  return true;
}

/* Two numbers are a size, even though they could be a row.  */
static bool
is_row (struct span line)
{
  return *line.text == '*' || *line.text == '.'
         || (strspn (line.text, CELL_MARKS " \t") >= (size_t) line.length
             && !scan_size (line, &(uint64_t){ 0 }, &(uint64_t){ 0 }));
}

bool
boardtext_read (struct reader *reader, struct span line, struct layout *layout)
{
  bool const headed
      = c_strncasecmp (line.text, HEADING_START, strlen (HEADING_START)) == 0;
  if (headed && !reader_content (reader, MAX_BOARD_LINE, &line))
    return false;
  struct rows rows = { .reader = reader };
  bool const done
      = (headed || is_row (line) ? read_bare : read_sized) (&rows, line)
        && make_layout (&rows, layout);
  free (rows.cells.items);
  free (rows.lines.items);
  return done;
}
