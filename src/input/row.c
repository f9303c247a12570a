/* The checks of a row of cells. */

#include <config.h>

#include "input/row.h"

#include "board/grid.h"
#include "common/message.h"

bool
row_check_length (struct reader *reader, intmax_t line, idx_t count,
                  idx_t columns, bool sized)
{
  return count == columns
         || reader_fail_at (
             reader, line,
             sized ? ngettext ("the row has %td cell, but the size says %td",
                               "the row has %td cells, but the size says %td",
                               count)
                   : ngettext ("the row has %td cell, where %td are expected",
                               "the row has %td cells, where %td are expected",
                               count),
             count, columns);
}

bool
row_check_sides (struct reader *reader, uint64_t rows, uint64_t columns)
{
  return (1 <= rows && rows <= MAX_SIDE && 1 <= columns && columns <= MAX_SIDE)
         || reader_fail (reader,
                         _ ("each side of a board must be from 1 to %d"),
                         MAX_SIDE);
}

bool
row_refuse_missing (struct reader *reader, uint64_t row, uint64_t rows)
{
  return reader_fail (reader, _ ("the input ends before row %ju of %ju"),
                      (uintmax_t) row, (uintmax_t) rows);
}
