/* The boards of a file in any format: text, MBF, a save or a replay.  */

#ifndef FORMATS_BOARD_BOARDS_H
#define FORMATS_BOARD_BOARDS_H

#include "board/layout.h"
#include "input/reader.h"

/* Zeroed but for READER, from which nothing is read yet.  */
struct board_reader
{
  struct reader *reader;
  bool begun, ended;
};

/* Read the next board into a new *LAYOUT.  Return false if there is no more,
   or READER has failed, as it does if there was none at all.  */
bool boards_next (struct board_reader *input, struct layout *layout);

#endif
