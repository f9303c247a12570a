/* A board to play on, as text: a minefield whose size line may be missing, and
   whose safe cells may show their numbers, as --fields writes them.  */

#ifndef FORMATS_BOARD_BOARDTEXT_H
#define FORMATS_BOARD_BOARDTEXT_H

#include "board/layout.h"
#include "input/reader.h"

/* Room for the widest row, however it is spaced.  */
enum
{
  MAX_BOARD_LINE = 4 * MAX_SIDE
};

/* Read the board that begins with LINE, just read, into a new *LAYOUT.  Return
   false if READER fails, or if LINE is the "0 0" that ends a file.  */
bool boardtext_read (struct reader *reader, struct span line,
                     struct layout *layout);

#endif
