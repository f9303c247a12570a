/* Carrying out one command at the prompt.  */

#ifndef PROMPT_MOVE_H
#define PROMPT_MOVE_H

#include "prompt/command.h"
#include "prompt/reply.h"

enum turn_result
{
  TURN_DONE,
  TURN_REFUSED,
  TURN_SLIPPED
};

/* Obey COMMAND, which has no mistake, is not to quit, and does not follow a
 * game. */
enum turn_result turn_take (struct session *session, struct reply *reply,
                            struct command const *command);

#endif
