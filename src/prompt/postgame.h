/* The commands that follow a game, where the prompt stays. */

#ifndef PROMPT_POSTGAME_H
#define PROMPT_POSTGAME_H

#include "prompt/turn.h"

/* Whether COMMAND is for postgame_take, rather than turn_take. */
bool postgame_claims (struct session const *session,
                      struct command const *command);

/* Obey COMMAND, or say why not now. */
enum turn_result postgame_take (struct session *session, struct reply *reply,
                                struct command const *command);

#endif
