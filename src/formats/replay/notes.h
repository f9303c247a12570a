/* What a replay tells besides its board and its moves.  */

#ifndef FORMATS_REPLAY_NOTES_H
#define FORMATS_REPLAY_NOTES_H

#include "board/game.h"
#include "formats/replay/date.h"

/* Reasons to doubt a replay that is read all the same, because release 1.1
   read it.  Zeroed if there is none.  */
struct cautions
{
  int mode;          /* RMV's, unless that is the normal one.  */
  bool other_result; /* Whether the events do not lead to STATED.  */
  enum game_status stated;
};

struct notes
{
  struct cautions cautions;
  struct play_date date;
  bool mines_moved, no_guess; /* As in struct record.  */
};

/* Return a sentence, translated, which says that a replay's events do not lead
   to the result STATED.  */
char const *notes_other_result (enum game_status stated);

#endif
