/* The board in sentences, for playing by ear.  */

#ifndef PROMPT_NARRATE_H
#define PROMPT_NARRATE_H

#include "board/game.h"

/* Say how large GAME's board is, and how far it has come.  */
void narrate_board (struct game const *game);

/* Say what MOVE did, having opened PATCH in VIEW.  */
void narrate_move (struct view const *view, struct move move,
                   struct patch patch);

/* Say what CELL and its neighbors show.  */
void narrate_look (struct view const *view, cell_id cell);

#endif
