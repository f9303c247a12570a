/* Carrying out one command at the prompt.  */

#ifndef MODES_TURN_H
#define MODES_TURN_H

#include "modes/session.h"
#include "text/command.h"

/* Obey COMMAND, which is not to quit, and give the whole reply.  */
void turn_take (struct session *session, struct command const *command);

#endif
