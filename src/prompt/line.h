/* Carrying out a line typed at the prompt, which may hold several commands. */

#ifndef PROMPT_LINE_H
#define PROMPT_LINE_H

#include "input/reader.h"
#include "prompt/command.h"
#include "prompt/session.h"

enum line_result
{
  LINE_DONE,
  LINE_QUIT, /* After other commands, whose reply is due.  */
  LINE_QUIT_AT_ONCE
};

/* Prompt with NUMBER, and store the line typed.  At the end of INPUT, finish
   the prompt's line and return false.  */
bool line_ask (struct reader *input, idx_t number, struct span *line);

struct commands
{
  VECTOR (struct command) list;
};

/* Return the commands of LINE, typed at VIEW, with one for each cell that is
   named.  Those that follow a game exist only if the prompt STAYS.  If any is
   wrong, say why and return none.  The caller frees the list's items.  */
struct commands line_understand (FILE *out, struct span line,
                                 struct view const *view, bool stays);

enum line_result line_obey (struct session *session, struct reply *reply,
                            struct span line);

#endif
