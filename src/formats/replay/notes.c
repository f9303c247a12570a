/* What a replay tells besides its board and its moves.  */

#include <config.h>

#include "formats/replay/notes.h"

#include "common/message.h"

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
