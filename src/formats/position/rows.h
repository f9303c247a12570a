/* What the formats of a position share: its lines, and its rows so far.  */

#ifndef FORMATS_POSITION_ROWS_H
#define FORMATS_POSITION_ROWS_H

#include "board/view.h"
#include "input/reader.h"

enum
{
  /* Room for the widest row of a screen, however it is indented.  */
  MAX_POSITION_LINE = 4 * MAX_SIDE,
  NO_FACE = -1
};

enum position_format
{
  POSITION_NONE,
  POSITION_MINE_TEXT,
  POSITION_SCREEN,
  POSITION_GRID
};

struct position_reader
{
  struct reader *reader;
  int32_t max_cells;
  int32_t mines;      /* The total that the user gave, or NO_TOTAL.  */
  char const *hidden; /* The marks of a grid's hidden cells, or null.  */
  /* Whether a person types the input, and has ended it with a line that QUITS.
   */
  bool typed, quit;
  bool (*quits) (struct span line);
  bool spoiled; /* Whether all up to the next empty line is to be skipped.  */

  /* Of the position last begun.  */
  enum position_format format;
  intmax_t first_line;
  VECTOR (intmax_t) row_lines;
  VECTOR (uint8_t) faces;
  struct cutout cutout;
  bool counted;      /* Whether it tells its own total.  */
  bool edgeless;     /* Whether it does not show where the board ends.  */
  intmax_t top_edge; /* The number of the last line that may be one, or 0.  */

  VECTOR (char) line;
  idx_t indent;        /* Of that line.  */
  bool blank;          /* Whether it is empty.  */
  struct span pending; /* If its text is not null, it is to be read again.  */
};

/* Store the next line in *LINE, as a string without the blanks around it,
   colors, or no-break spaces.  Return false at the end, or on failure.  */
bool rows_next_line (struct position_reader *input, struct span *line);

/* Likewise, but skip empty lines.  */
bool rows_next_content (struct position_reader *input, struct span *line);

/* Return the next line, or an empty one at the end, and leave it to be read.
 */
struct span rows_peek (struct position_reader *input);

/* Whether the input is typed, and all of it so far has been read.  */
bool rows_pause (struct position_reader *input);

/* Begin a position in FORMAT at the line numbered LINE.  */
void rows_begin (struct position_reader *input, enum position_format format,
                 intmax_t line);

/* Fail unless a position can have so many ROWS and COLUMNS.  */
bool rows_check_size (struct position_reader *input, uint64_t rows,
                      uint64_t columns);

/* Fail unless the row last added, which has COUNT cells, is as long as those
   before it and leaves the position within that size.  */
bool rows_check_last (struct position_reader *input, idx_t count);

/* Make the new *VIEW of the rows, which are of one length, with as many MINES
   as the position tells.  If that is null, take the user's total.  If some
   side is cut out, the view is a part and has none.  */
bool rows_finish (struct position_reader *input, uint64_t const *mines,
                  struct view *view);

void rows_free (struct position_reader *input);

/* Add a row: the cells that FACE_OF finds at the front of *LINE.  Leave *LINE
   at what follows them, and return how many there were.  */
static inline idx_t
rows_take (struct position_reader *input, struct span *line,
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

#endif
