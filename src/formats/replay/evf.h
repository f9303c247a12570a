/* EVF, the replays of Metasweeper.  */

#ifndef FORMATS_REPLAY_EVF_H
#define FORMATS_REPLAY_EVF_H

#include "formats/replay/mouse.h"
#include "formats/replay/notes.h"

/* Whether the first bytes of a file, START, are those of an EVF file, up to
   and with its board.  */
bool evf_detect (struct span start);

/* Whether they at least begin like one, which may be cut or damaged.  */
bool evf_resembles (struct span start);

/* Play the whole FILE, whatever it holds, into the zeroed MOUSE and NOTES, or
   fail READER.  */
bool evf_play (struct span file, struct mouse *mouse, struct notes *notes,
               struct reader *reader);

#endif
