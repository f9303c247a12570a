/* Positions to analyze: ".mine" text, and the game's own screens.  */

#ifndef FORMATS_POSITION_H
#define FORMATS_POSITION_H

#include "board/view.h"
#include "input/reader.h"

struct position_reader
{
  struct reader *reader;
  int32_t max_cells;
  /* The total for a screen without a legend, or negative if not known.  */
  int32_t mines;
  /* Whether the last position was a screen, which any text may follow.  */
  bool after_screen;
  /* The line where the last position began, and the line of each row.  */
  intmax_t first_line;
  VECTOR (intmax_t) row_lines;
  VECTOR (uint8_t) faces;
};

/* Read the next position into a new *VIEW, and no further.  Return false if
   the input has ended or failed.  */
bool position_read (struct position_reader *input, struct view *view);

void position_reader_free (struct position_reader *input);

#endif
