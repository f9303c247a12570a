/* Positions to analyze, in any format, one after another.  */

#ifndef FORMATS_POSITION_POSITION_H
#define FORMATS_POSITION_POSITION_H

#include "formats/position/rows.h"

/* Read the next position into a new *VIEW, and no further.  Return false if
   the input has ended or failed.  If more of a faulty grid may yet be typed,
   INPUT is left spoiled.  */
bool position_read (struct position_reader *input, struct view *view);

/* Forget a fault that has been reported, and return whether a person may yet
   type another position.  */
bool position_recover (struct position_reader *input);

#endif
