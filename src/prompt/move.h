/* Making a move at the prompt.  */

#ifndef PROMPT_MOVE_H
#define PROMPT_MOVE_H

#include "prompt/command.h"
#include "prompt/session.h"

enum turn_result
{
  TURN_DONE,
  TURN_REFUSED,
  TURN_SLIPPED
};

/* Make the move that COMMAND is, or say why not.  */
enum turn_result move_make (struct session *session, struct reply *reply,
                            struct command const *command);

#endif
