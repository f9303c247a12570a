/* The commands that follow a game, where the prompt stays. */

#ifndef PROMPT_AFTERMATH_H
#define PROMPT_AFTERMATH_H

#include "prompt/turn.h"

/* Whether COMMAND is for aftermath_take, rather than turn_take. */
bool aftermath_claims (struct session const *session,
                       struct command const *command);

/* Obey COMMAND, or say why not now. */
enum turn_result aftermath_take (struct session *session, struct reply *reply,
                                 struct command const *command);

#endif
