/* A screen of the game, pasted as a position.  */

#ifndef FORMATS_POSITION_SCREEN_H
#define FORMATS_POSITION_SCREEN_H

#include "formats/position/rows.h"

/* Whether LINE begins as a row of a screen does.  */
bool screen_is_row (struct span line);

/* Whether LINE, a string, could be the column labels or the edge of a frame,
   or a row of one of the game's other drawings.  */
bool screen_is_labels (struct span line);
bool screen_is_edge (struct span line);
bool screen_is_other_row (struct span line);

/* Read the screen whose first row is LINE, just read, into a new *VIEW.  */
bool screen_read (struct position_reader *input, struct span line,
                  struct view *view);

#endif
