/* MBF, the binary board format of other Minesweeper programs: width, height,
   the number of mines in two bytes (high first), then each mine's column and
   row from 0.  Every byte is unsigned.  */

#ifndef FORMATS_BOARD_MBF_H
#define FORMATS_BOARD_MBF_H

#include <stdio.h>

#include "board/layout.h"
#include "input/reader.h"

enum
{
  MBF_MAX_SIDE = 255
};

/* Whether READER, from which nothing is read yet, holds MBF and not text.  */
bool mbf_detect (struct reader *reader);

/* Whether FILE is a whole and valid board.  */
bool mbf_is_flawless (struct span file);

/* Read that board into a new *LAYOUT.  */
bool mbf_read (struct reader *reader, struct layout *layout);

/* No side of LAYOUT is over MBF_MAX_SIDE.  */
void mbf_write (FILE *stream, struct layout const *layout);

#endif
