/* The end of a game at the prompt, and the commands that follow it where the
   prompt stays.  */

#ifndef PROMPT_POSTGAME_H
#define PROMPT_POSTGAME_H

#include "prompt/move.h"

/* If a move has just been made, and a typed a would finish the game, say so.
 */
void postgame_foretell (struct session *session, struct reply *reply);

/* Add the last words of SESSION's finished game to REPLY, and uncover its
   board.  */
void postgame_begin (struct session *session, struct reply *reply);

/* Say what can be done after a game, where the prompt stays.  */
void postgame_offer (FILE *out);

/* Whether COMMAND is for postgame_take to obey. */
bool postgame_claims (struct session const *session,
                      struct command const *command);

/* Obey COMMAND, or say why not now. */
enum turn_result postgame_take (struct session *session, struct reply *reply,
                                struct command const *command);

#endif
