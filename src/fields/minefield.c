/* Minefields as text.  */

#include <config.h>

#include "fields/minefield.h"

#include <stdlib.h>
#include <string.h>

#include "c-ctype.h"
#include "common/message.h"
#include "input/row.h"

/* Say what is wrong with LINE, which is no size from REST on.  */
static void
refuse_header (struct reader *reader, struct span line, struct span rest)
{
  char const *quoted = quote_text (line.text, line.length);
  uint64_t number;
  if (line.length > MAX_LINE)
    reader_fail (reader, _ ("the line is longer than %d bytes"), MAX_LINE);
  else if (*line.text == '*' || *line.text == '.')
    reader_fail (
        reader,
        _ ("expected the size ROWS COLUMNS, but found one more row: %s"),
        quoted);
  else if (scan_char (&rest, '-') && rest.length > 0 && c_isdigit (*rest.text))
    reader_fail (reader, _ ("a size cannot be negative: %s"), quoted);
  else if (rest.length > 0 && c_isdigit (*rest.text)
           && !scan_number (&rest, &number))
    reader_fail (reader, _ ("the size is too large: %s"), quoted);
  else
    reader_fail (reader, _ ("expected the size ROWS COLUMNS, but found %s"),
                 quoted);
}

enum header
minefield_read_header (struct reader *reader, struct field_size *size)
{
  struct span line;
  return reader_content (reader, MAX_LINE, &line)
             ? minefield_parse_header (reader, line, size)
             : HEADER_NONE;
}

enum header
minefield_parse_header (struct reader *reader, struct span line,
                        struct field_size *size)
{
  struct span rest = line;
  uint64_t columns = 0;
  bool sized = scan_number (&rest, &size->rows);
  if (sized)
    {
      scan_char (&rest, ',');
      sized = scan_number (&rest, &columns);
    }
  if (sized && size->rows == 0 && columns == 0)
    return HEADER_TERMINATOR;

  if (!sized || !scan_end (&rest) || line.length > MAX_LINE)
    refuse_header (reader, line, rest);
  else if (columns > MAX_FIELD_COLUMNS)
    reader_fail (reader, _ ("a field can have at most %d columns, not %ju"),
                 MAX_FIELD_COLUMNS, (uintmax_t) columns);
  size->columns = (idx_t) columns;
  return reader_failed (reader) ? HEADER_NONE : HEADER_SIZE;
}

/* Add the cells of PIECE to the *COUNT of a row so far, storing those that
   fit in COLUMNS.  Leave PIECE at the first byte that has no place in one.  */
static void
take_cells (struct span *piece, idx_t columns, char *cells, idx_t *count)
{
  while (!scan_end (piece))
    {
      idx_t const run = (idx_t) strspn (piece->text, "*.");
      if (run == 0)
        return;
      if (*count + run <= columns)
        memcpy (cells + *count, piece->text, run);
      *count += run;
      span_skip (piece, run);
    }
}

bool
minefield_read_row (struct reader *reader, struct field_size size,
                    uint64_t done, char *cells)
{
  idx_t count = 0;
  do
    {
      struct span piece;
      if (!reader_piece (reader, &piece))
        return row_refuse_missing (reader, done + 1, size.rows);
      take_cells (&piece, size.columns, cells, &count);
      if (piece.length > 0 && count == 0)
        return reader_fail (
            reader,
            _ ("expected row %ju of %ju, made of '*' and '.', but found %s"),
            (uintmax_t) done + 1, (uintmax_t) size.rows,
            quote_text (piece.text, piece.length));
      if (piece.length > 0)
        return reader_fail (
            reader, _ ("expected '*' or '.' in column %td, but found %s"),
            count + 1, quote_text (piece.text, piece.length));
      if (count > 2 * (idx_t) MAX_FIELD_COLUMNS)
        return reader_fail (
            reader, _ ("the row is far longer than the %td cells expected"),
            size.columns);
    }
  while (reader->in_line || count == 0);

  return row_check_length (reader, reader->line, count, size.columns, true);
}

void
minefield_write (FILE *stream, struct layout const *layout)
{
  struct grid const *grid = &layout->grid;
  char line[MAX_SIDE + 1];
  fprintf (stream, "%d %d\n", grid->rows, grid->columns);
  line[grid->columns] = '\n';
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      for (int32_t column = 1; column <= grid->columns; column++)
        line[column - 1]
            = layout_has_mine (layout, grid_cell (grid, row, column)) ? '*'
                                                                      : '.';
      fwrite (line, 1, grid->columns + 1, stream);
    }
}
