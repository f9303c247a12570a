/* What the formats of a position share.  */

#include <config.h>

#include "formats/position/rows.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "input/row.h"

/* The length of the sequence for a color at TEXT, a string, or 0.  */
static size_t
color_length (char const *text)
{
  if (text[0] != '\33' || text[1] != '[')
    return 0;
  size_t const length = 2 + strspn (text + 2, "0123456789;");
  return text[length] == 'm' ? length + 1 : 0;
}

/* Likewise for a no-break space, as web pages have them: in UTF-8, or the one
   byte of Latin-1 unless that may be WITHIN another character.  */
static size_t
no_break_length (char const *text, bool within)
{
  if (text[0] == '\xc2' && text[1] == '\xa0')
    return 2;
  return text[0] == '\xa0' && !within;
}

static struct span
clean (struct position_reader *input, struct span raw)
{
  VECTOR_RESERVE (input->line, raw.length + 1);
  char *const start = input->line.items;
  char *out = start;
  for (char const *in = raw.text; in < raw.text + raw.length;)
    {
      size_t const space
          = no_break_length (in, out > start && !c_isascii (out[-1]));
      size_t const skipped = space + color_length (in);
      if (space || !skipped)
        *out++ = (char) (space ? ' ' : *in);
      in += skipped ? skipped : 1;
    }

  struct span const line = span_trim ((struct span){ start, out - start });
  input->indent = line.text - start;
  start[input->indent + line.length] = '\0';
  return line;
}

bool
rows_next_line (struct position_reader *input, struct span *line)
{
  *line = input->pending;
  input->pending.text = NULL;
  if (line->text)
    return true;
  if (input->quit || !reader_line (input->reader, MAX_POSITION_LINE, line))
    return false;
  if (line->length > MAX_POSITION_LINE)
    return reader_fail (input->reader, _ ("the line is longer than %d bytes"),
                        MAX_POSITION_LINE);
  *line = clean (input, *line);
  input->blank = line->length == 0;
  input->quit = input->typed && input->quits (*line);
  return !input->quit;
}

bool
rows_next_content (struct position_reader *input, struct span *line)
{
  while (rows_next_line (input, line))
    if (line->length > 0)
      return true;
  return false;
}

struct span
rows_peek (struct position_reader *input)
{
  struct span line;
  if (!rows_next_line (input, &line))
    return span_of ("");
  return input->pending = line;
}

bool
rows_pause (struct position_reader *input)
{
  return input->typed && !input->quit && !input->pending.text
         && reader_pauses (input->reader);
}

void
rows_begin (struct position_reader *input, enum position_format format,
            intmax_t line)
{
  input->format = format;
  input->first_line = line;
  input->faces.length = input->row_lines.length = 0;
  input->cutout = (struct cutout){ 0 };
  input->edgeless = false;
}

bool
rows_check_size (struct position_reader *input, uint64_t rows,
                 uint64_t columns)
{
  if (!row_check_sides (input->reader, rows, columns))
    return false;
  return rows * columns <= (uint64_t) input->max_cells
         || reader_fail (input->reader,
                         _ ("the solver takes boards of at most %d cells"),
                         input->max_cells);
}

bool
rows_check_last (struct position_reader *input, idx_t count)
{
  idx_t const before = input->row_lines.length - 1;
  return row_check_length (
             input->reader, input->row_lines.items[before], count,
             before ? (input->faces.length - count) / before : count, false)
         && rows_check_size (input, before + 1, count);
}

bool
rows_finish (struct position_reader *input, uint64_t const *mines,
             struct view *view)
{
  int32_t const rows = (int32_t) input->row_lines.length;
  struct grid const grid
      = grid_make (rows, (int32_t) input->faces.length / rows);
  struct cutout const cut = input->cutout;
  if (!rows_check_size (input, grid.rows + cut.top + cut.bottom,
                        grid.columns + cut.left + cut.right))
    return false;
  if (mines && *mines > (uint64_t) grid_area (&grid))
    return reader_fail_at (
        input->reader, input->first_line,
        _ ("the position is impossible: it has more mines than cells"));
  input->counted = mines;
  *view = view_make (&grid, mines ? (int32_t) *mines : input->mines);
  for (int32_t row = 0; row < rows; row++)
    memcpy (&view->faces[grid_cell (&grid, row + 1, 1)],
            input->faces.items + (idx_t) row * grid.columns, grid.columns);
  if (cut.top || cut.bottom || cut.left || cut.right)
    {
      struct view cells = *view;
      *view = view_as_part (&cells, cut);
      view_free (&cells);
    }
  return true;
}

void
rows_free (struct position_reader *input)
{
  free (input->row_lines.items);
  free (input->line.items);
  free (input->faces.items);
}
