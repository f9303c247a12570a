/* The formats of a position, each read by a file of its own.  */

#ifndef FORMATS_POSITION_READERS_H
#define FORMATS_POSITION_READERS_H

#include "formats/position/heading.h"
#include "formats/position/rows.h"

/* The ".mine" text of JSMinesweeper: WIDTHxHEIGHTxMINES, and then the rows. */

bool minetext_is_header (struct span line);

/* Read the position whose HEADER was the line NUMBER into a new *VIEW.  */
bool minetext_read (struct position_reader *input, struct span header,
                    intmax_t number, struct view *view);

/* A screen of the game, pasted as a position.  */

/* Whether LINE begins as a row of a screen does, or as its first.  */
bool screen_is_row (struct span line);
bool screen_is_first_row (struct span line);

/* Fail READER, as LINE is not the ROW that is due.  */
bool screen_refuse_row (struct reader *reader, intmax_t line, idx_t row);

/* Read the screen whose first row is LINE, just read under HEADING, into a new
 *VIEW.  */
bool screen_read (struct position_reader *input, struct span line,
                  struct heading const *heading, struct view *view);

/* The face that GLYPH stands for on a screen, or NO_FACE.  */
int screen_face (char glyph);

/* Fail READER, as REST has neither a cell for COLUMN nor the SIDE.  */
bool screen_refuse_cell (struct reader *reader, struct span rest, idx_t column,
                         char side);

/* Take the number after the last colon of LEGEND, in any language, if any.  */
bool screen_scan_total (struct span legend, uint64_t *mines);

/* Whether LINE, a string, is a message or a prompt, and so shows that no row
   of the board above it is missing.  */
bool screen_is_sequel (struct span line);

/* As rows_finish, but refuse a game that is over.  */
bool screen_finish (struct position_reader *input, uint64_t const *mines,
                    struct view *view);

/* The game's other drawings, which may show only a part.  These are as for a
   screen, but LINE is a string.  */

bool excerpt_is_row (struct span line);
bool excerpt_read (struct position_reader *input, struct span line,
                   struct heading const *heading, struct view *view);

/* Fail READER, as the row at LINE has no labels above it.  */
bool excerpt_refuse_unlabelled (struct reader *reader, intmax_t line);

/* A bare grid: rows of one mark a cell, as the users of other solvers type
   them.  */

/* Whether LINE is a valid row for INPUT.  */
bool bare_grid_is_row (struct position_reader const *input, struct span line);

/* Whether LINE, a string, draws the top or the bottom edge of the board.  */
bool bare_grid_is_edge (struct position_reader const *input, struct span line);

/* Whether LINE, a string, is the border of a drawing and no valid row.  */
bool bare_grid_is_border (struct position_reader const *input,
                          struct span line);

/* Whether LINE is so nearly a row that passing over it may lose a position. */
bool bare_grid_resembles_row (struct position_reader const *input,
                              struct span line);

/* Fail READER, as LINE is all dashes, which may be an edge or cells.  */
bool bare_grid_refuse_dashes (struct reader *reader, intmax_t line);

/* Add LINE, numbered NUMBER, to the grid that INPUT has begun.  */
bool bare_grid_add_row (struct position_reader *input, struct span line,
                        intmax_t number);

/* Read its other rows, up to an empty line, and make a new *VIEW of it.  If
   it has no edge, that is a whole board.  */
bool bare_grid_finish (struct position_reader *input, struct view *view);

#endif
