/* Positions to analyze, in any format, one after another.  */

#ifndef FORMATS_POSITION_POSITION_H
#define FORMATS_POSITION_POSITION_H

#include "formats/position/rows.h"

/* Read the next position into a new *VIEW, and no further.  Return false if
   the input has ended or failed.  */
bool position_read (struct position_reader *input, struct view *view);

/* After a fault in typed input, pass over what has come of that position, and
   return true if there may be another.  If more of it may yet be typed, leave
   INPUT spoiled.  */
bool position_recover (struct position_reader *input);

#endif
