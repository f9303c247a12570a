/* The end of a game at the prompt.  */

#ifndef PROMPT_ENDING_H
#define PROMPT_ENDING_H

#include "prompt/reply.h"

/* Count SESSION's finished game in the scores, add its last words to REPLY,
   and uncover its board.  */
void ending_tell (struct session *session, struct reply *reply);

#endif
