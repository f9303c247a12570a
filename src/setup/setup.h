/* Setting up the board that the command line chose.  What cannot be had is
   reported here.  */

#ifndef SETUP_SETUP_H
#define SETUP_SETUP_H

#include "deal/deal.h"
#include "input/reader.h"
#include "setup/settings.h"

/* The seed that SETTINGS give, or else a random one. */
uint64_t setup_seed (struct settings const *settings);

/* Have PARSE read the file NAME into RESULT, or report why not and exit.  Read
   the file "-" through INPUT, if that is not null.  */
void setup_read (char const *name, struct reader *input,
                 bool (*parse) (struct reader *, void *), void *result);

/* Return a new match, or exit.  Its mines are placed only if they come from a
   file, which is read likewise.  */
struct match setup_match (struct settings const *settings,
                          struct reader *input);

/* Return a new match of the size of VIEW, with a seed of its own. */
struct match setup_another (struct view const *view, enum start start);

/* For a match that is to need no guess.  */
dealer setup_deal;

/* The cell given by --first, or NO_CELL.  Exit if it is not on GRID.  */
cell_id setup_first_cell (struct settings const *settings,
                          struct grid const *grid);

/* Report why RESULT is no board for MATCH and the cell FIRST, and exit.  */
_Noreturn void setup_refuse (struct match const *match, cell_id first,
                             enum deal_result result);

#endif
