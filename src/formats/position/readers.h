/* The formats of a position, each read by a file of its own.  */

#ifndef FORMATS_POSITION_READERS_H
#define FORMATS_POSITION_READERS_H

#include "formats/position/rows.h"

/* The ".mine" text of JSMinesweeper: WIDTHxHEIGHTxMINES, and then the rows. */

bool minetext_is_header (struct span line);

/* Read the position whose HEADER was the line NUMBER into a new *VIEW.  */
bool minetext_read (struct position_reader *input, struct span header,
                    intmax_t number, struct view *view);

/* A screen of the game, pasted as a position.  */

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

/* A bare grid: rows of one mark a cell, as the users of other solvers type
   them.  */

/* Whether LINE is a valid row for INPUT.  */
bool bare_grid_is_row (struct position_reader const *input, struct span line);

/* Whether LINE, a string, draws the top or the bottom edge of the board.  */
bool bare_grid_is_edge (struct position_reader const *input, struct span line);

/* Whether LINE is so nearly a row that passing over it may lose a position. */
bool bare_grid_resembles_row (struct position_reader const *input,
                              struct span line);

/* Add LINE, numbered NUMBER, to the grid that INPUT has begun.  */
bool bare_grid_add_row (struct position_reader *input, struct span line,
                        intmax_t number);

/* Read its other rows, up to an empty line, and make a new *VIEW of it.  If
   it has no edge, that is a whole board.  */
bool bare_grid_finish (struct position_reader *input, struct view *view);

#endif
