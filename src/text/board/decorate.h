/* What a style adds to a plain row of the board.  */

#ifndef TEXT_BOARD_DECORATE_H
#define TEXT_BOARD_DECORATE_H

#include <stdio.h>

#include "text/board/style.h"

/* COUNT cells from FIRST on.  TEXT has a glyph for each, with a blank between
   two and at both ends, and no null.  */
struct row_text
{
  cell_id first;
  int32_t count;
  char *text;
};

static inline idx_t
row_text_length (struct row_text row)
{
  return 2 * (idx_t) row.count + 1;
}

/* Put the overlay of STYLE on ROW, and then the marks of its diagram.  */
void decorate_row (struct row_text row, struct style const *style);

/* Print ROW, which is of VIEW, in the colors of STYLE.  */
void decorate_print_colored (FILE *out, struct row_text row,
                             struct view const *view,
                             struct style const *style);

#endif
