/* AVF, the replays of Minesweeper Arbiter.  */

#ifndef FORMATS_REPLAY_AVF_H
#define FORMATS_REPLAY_AVF_H

#include "formats/replay/mouse.h"
#include "formats/replay/notes.h"

enum
{
  AVF_SIGNATURE_SIZE = 6
};

/* Whether the first bytes of a file, START, are those of an AVF file.  */
bool avf_detect (struct span start);

/* Whether FILE also has AVF's summary, which leaves no doubt.  */
bool avf_has_summary (struct span file);

/* Play the whole FILE, which avf_detect accepts, into the zeroed MOUSE and
   NOTES, or fail READER.  */
bool avf_play (struct span file, struct mouse *mouse, struct notes *notes,
               struct reader *reader);

#endif
