/* What the player is told about commands: the list of them, and what is wrong
   with one.  */

#ifndef PROMPT_COMMAND_HELP_H
#define PROMPT_COMMAND_HELP_H

#include <stdio.h>

#include "prompt/command.h"

/* Return COMMAND, for its present cell alone, quoted as by quote_text. */
char const *command_quote (struct command const *command,
                           struct grid const *grid);

/* Say in one line what COMMAND's mistake is, and what is accepted.  It may
   have stood AMONG_OTHERS.  */
void command_explain (FILE *out, struct command const *command,
                      struct grid const *grid, bool among_others);

/* State the goal, and list the commands of a game whose prompt STAYS, or not.
 */
void command_help (FILE *out, bool stays);

/* List just the COUNT VERBS. */
void command_help_of (FILE *out, enum verb const *verbs, int count);

#endif
