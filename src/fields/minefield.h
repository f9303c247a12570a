/* Minefields as text: a line "ROWS COLUMNS", then rows of '*' and '.'.  */

#ifndef FIELDS_MINEFIELD_H
#define FIELDS_MINEFIELD_H

#include <stdio.h>

#include "board/layout.h"
#include "input/reader.h"

enum
{
  MAX_FIELD_COLUMNS = 1 << 24
};

struct field_size
{
  uint64_t rows;
  idx_t columns;
};

enum header
{
  HEADER_SIZE,
  HEADER_TERMINATOR, /* The line "0 0".  */
  HEADER_NONE        /* The input has ended or failed.  */
};

enum header minefield_read_header (struct reader *reader,
                                   struct field_size *size);

/* Likewise for LINE, which has just been read.  */
enum header minefield_parse_header (struct reader *reader, struct span line,
                                    struct field_size *size);

/* Store the row after the first DONE in CELLS.  SIZE has some columns.  */
bool minefield_read_row (struct reader *reader, struct field_size size,
                         uint64_t done, char *cells);

void minefield_write (FILE *stream, struct layout const *layout);

#endif
