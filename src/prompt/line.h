/* Carrying out a line typed at the prompt, which may hold several commands. */

#ifndef PROMPT_LINE_H
#define PROMPT_LINE_H

#include "input/reader.h"
#include "prompt/reply.h"

enum line_result
{
  LINE_DONE,
  LINE_QUIT, /* After other commands, whose reply is due.  */
  LINE_QUIT_AT_ONCE
};

/* Prompt with NUMBER, and store the line typed.  At the end of INPUT, finish
   the prompt's line and return false.  */
bool line_ask (struct reader *input, idx_t number, struct span *line);

enum line_result line_obey (struct session *session, struct reply *reply,
                            struct span line);

#endif
