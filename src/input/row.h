/* The checks of a row of cells, which every text format shares.  Each returns
   false if it has failed READER.  */

#ifndef INPUT_ROW_H
#define INPUT_ROW_H

#include "input/reader.h"

/* The line numbered LINE has COUNT cells, and should have COLUMNS: as a size
   line said if SIZED, and else as the first row has.  */
bool row_check_length (struct reader *reader, intmax_t line, idx_t count,
                       idx_t columns, bool sized);

/* A board has so many ROWS and COLUMNS, or has come to have them. */
bool row_check_sides (struct reader *reader, uint64_t rows, uint64_t columns);

/* The input has ended where ROW of ROWS was due. */
bool row_refuse_missing (struct reader *reader, uint64_t row, uint64_t rows);

#endif
