/* The ".mine" text of JSMinesweeper.  */

#include <config.h>

#include "formats/position/readers.h"

#include "common/message.h"
#include "input/row.h"

struct header
{
  uint64_t columns, rows, mines;
};

static int
mine_text_face (char letter)
{
  if ('0' <= letter && letter <= '8')
    return letter - '0';
  letter = (char) c_toupper (letter);
  if (letter == 'H' || letter == '?')
    return FACE_HIDDEN;
  return letter == 'F' || letter == 'O' || letter == 'I' || letter == 'M'
             ? FACE_MINE
             : NO_FACE;
}

static bool
scan_header (struct span line, struct header *header)
{
  return scan_number (&line, &header->columns) && scan_char (&line, 'x')
         && scan_number (&line, &header->rows) && scan_char (&line, 'x')
         && scan_number (&line, &header->mines) && scan_end (&line);
}

bool
minetext_is_header (struct span line)
{
  return scan_header (line, &(struct header){ 0 });
}

bool
minetext_read (struct position_reader *input, struct span header,
               intmax_t number, struct view *view)
{
  struct reader *reader = input->reader;
  struct header size = { 0 };
  struct span line;
  scan_header (header, &size);
  rows_begin (input, POSITION_MINE_TEXT, number);
  if (!rows_check_size (input, size.rows, size.columns))
    return false;

  for (uintmax_t row = 1; row <= size.rows; row++)
    {
      if (!rows_next_content (input, &line))
        return row_refuse_missing (reader, row, size.rows);
      idx_t const count = rows_take (input, &line, mine_text_face);
      if (line.length > 0)
        return reader_fail (reader,
                            _ ("expected 0 to 8, H, ?, F, O, I or M in column "
                               "%td, but found %s"),
                            count + 1, quote_text (line.text, line.length));
      if (!row_check_length (reader, reader->line, count, (idx_t) size.columns,
                             true))
        return false;
    }
  return rows_finish (input, &size.mines, view);
}
