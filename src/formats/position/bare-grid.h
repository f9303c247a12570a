/* A bare grid: rows of one mark a cell, as the users of other solvers type
   them.  */

#ifndef FORMATS_POSITION_BARE_GRID_H
#define FORMATS_POSITION_BARE_GRID_H

#include "formats/position/rows.h"

/* Whether LINE is a valid row for INPUT.  */
bool bare_grid_is_row (struct position_reader const *input, struct span line);

/* Whether it is so nearly one that to pass over it might lose a position.  */
bool bare_grid_resembles_row (struct position_reader const *input,
                              struct span line);

/* Add LINE, numbered NUMBER, to the grid that INPUT has begun.  */
bool bare_grid_add_row (struct position_reader *input, struct span line,
                        intmax_t number);

/* Read its other rows, up to an empty line, and make a new *VIEW of it.  */
bool bare_grid_finish (struct position_reader *input, struct view *view);

#endif
