/* Carrying out a line typed at the prompt, which may hold several commands. */

#ifndef PROMPT_LINE_H
#define PROMPT_LINE_H

#include "input/scan.h"
#include "prompt/reply.h"

enum line_result
{
  LINE_DONE,
  LINE_QUIT, /* After other commands, whose reply is due.  */
  LINE_QUIT_AT_ONCE
};

enum line_result line_obey (struct session *session, struct reply *reply,
                            struct span line);

#endif
