/* The ".mine" text of JSMinesweeper: WIDTHxHEIGHTxMINES, and then the rows. */

#ifndef FORMATS_POSITION_MINETEXT_H
#define FORMATS_POSITION_MINETEXT_H

#include "formats/position/rows.h"

bool minetext_is_header (struct span line);

/* Read the position whose HEADER was the line NUMBER into a new *VIEW.  */
bool minetext_read (struct position_reader *input, struct span header,
                    intmax_t number, struct view *view);

#endif
