/* What a replay tells besides its board and its moves.  */

#include <config.h>

#include "formats/replay/notes.h"

#include "common/message.h"

void
notes_add_mode (struct notes *notes, int mode)
{
  notes->aided |= mode == REPLAY_KNOWN_BOARD || replay_mode_is_foreign (mode);
  notes->mines_moved
      = REPLAY_PUNISH_OR_SPARE <= mode && mode <= REPLAY_SPARE_ANY;
  if (mode == REPLAY_OPENING)
    notes->start = START_OPENING;
  if (mode == REPLAY_NO_GUESS || mode == REPLAY_NO_GUESS_PUNISH
      || mode == REPLAY_NO_GUESS_SPARE_ANY)
    notes->start = START_NO_GUESS;
}

char const *
notes_other_result (enum game_status stated)
{
  if (stated == GAME_WON)
    return _ ("the replay states a win, but its events do not lead to one");
  if (stated == GAME_LOST)
    return _ ("the replay states a loss, but its events do not lead to one");
  return _ ("the replay states that the game was given up, but its events "
            "finish it");
}
