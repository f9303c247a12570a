/* The formats of a replay, each read by a file of its own.  */

#ifndef FORMATS_REPLAY_READERS_H
#define FORMATS_REPLAY_READERS_H

#include "formats/replay/mouse.h"
#include "formats/replay/notes.h"

/* AVF, the replays of Minesweeper Arbiter.  */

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

/* RMV, the replays of Viennasweeper.  */

/* Whether the first bytes of a file, START, are those of an RMV file.  */
bool rmv_detect (struct span start);

/* Play the whole FILE, which they are, into the zeroed MOUSE and NOTES, or
   fail READER.  */
bool rmv_play (struct span file, struct mouse *mouse, struct notes *notes,
               struct reader *reader);

/* EVF, the replays of Metasweeper.  */

/* Whether the first bytes of a file, START, are those of an EVF file, up to
   and with its board.  */
bool evf_detect (struct span start);

/* Whether they at least begin like one, which may be cut or damaged.  */
bool evf_resembles (struct span start);

/* Play the whole FILE, whatever it holds, into the zeroed MOUSE and NOTES, or
   fail READER.  */
bool evf_play (struct span file, struct mouse *mouse, struct notes *notes,
               struct reader *reader);

/* EVFS, in which Metasweeper keeps a set of EVF files.  */

enum
{
  EVFS_MAX_BYTES = 64 << 20
};

struct evfs
{
  VECTOR (struct span) list;
};

/* Whether the sizes in FILE add up as those of an EVFS file.  */
bool evfs_detect (struct span file);

/* Whether the first bytes of a file, START, hold an EVF file in the place
   of a game.  */
bool evfs_resembles (struct span start);

/* Store the EVF files within FILE in the empty GAMES, or fail READER.  Of a
   file that is cut short, GAMES still gets those that are whole.  */
bool evfs_split (struct span file, struct evfs *games, struct reader *reader);

#endif
