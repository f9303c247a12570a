/* An entry of the history.  The manual describes the format. */

#ifndef FORMATS_SAVE_HISTORY_ENTRY_H
#define FORMATS_SAVE_HISTORY_ENTRY_H

#include "formats/save/entries.h"
#include "stats/summary.h"

extern struct entry_format const history_format;

/* Write GAME, which is finished, as a line. */
void history_entry_write (FILE *stream, struct past_game const *game);

/* Read ENTRY, a line less its checksum, into *GAME. */
bool history_entry_read (struct span entry, struct past_game *game);

#endif
