/* The end of a game at the prompt.  */

#ifndef PROMPT_ENDING_H
#define PROMPT_ENDING_H

#include "prompt/reply.h"

/* After a move: if a typed a would finish the game, say so. */
void ending_foretell (struct session const *session, struct reply *reply);

/* Count SESSION's finished game in the scores, add its last words to REPLY,
   and uncover its board. */
void ending_tell (struct session *session, struct reply *reply);

/* Uncover the board, or while a retry may follow only the mine that lost it.
 */
void ending_uncover (struct session *session);

/* Say what can be done now, if the prompt stays. */
void ending_offer (FILE *out);

#endif
