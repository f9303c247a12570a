/* Carrying out one command at the prompt.  */

#ifndef PROMPT_TURN_H
#define PROMPT_TURN_H

#include "prompt/command.h"
#include "prompt/session.h"

/* Obey COMMAND, which is not to quit, and give the whole reply.  */
void turn_take (struct session *session, struct command const *command);

#endif
