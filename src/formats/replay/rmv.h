/* RMV, the replays of Viennasweeper.  */

#ifndef FORMATS_REPLAY_RMV_H
#define FORMATS_REPLAY_RMV_H

#include "formats/replay/mouse.h"
#include "formats/replay/notes.h"

/* Whether the first bytes of a file, START, are those of an RMV file.  */
bool rmv_detect (struct span start);

/* Play the whole FILE, which they are, into the zeroed MOUSE and NOTES, or
   fail READER.  */
bool rmv_play (struct span file, struct mouse *mouse, struct notes *notes,
               struct reader *reader);

#endif
