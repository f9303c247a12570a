/* The commands typed at the prompt.  */

#ifndef PROMPT_COMMAND_H
#define PROMPT_COMMAND_H

#include "board/grid.h"
#include "input/scan.h"

enum verb
{
  VERB_OPEN,
  VERB_FLAG,
  VERB_CHORD,
  VERB_LOOK,
  VERB_TIP,
  VERB_ODDS,
  VERB_SAVE,
  VERB_HELP,
  VERB_QUIT,
  VERB_REDRAW
};

enum mistake
{
  MISTAKE_NONE,
  MISTAKE_TOO_LONG,
  MISTAKE_UNKNOWN,
  MISTAKE_ARGUMENTS,
  MISTAKE_OFF_BOARD
};

struct command
{
  enum mistake mistake;
  enum verb verb;
  cell_id cell; /* NO_CELL if none was given.  */
  /* The file's name for VERB_SAVE; after a mistake, the whole line.  */
  struct span text;
};

struct command command_parse (struct span line, struct grid const *grid);

/* Say in one line what COMMAND's mistake is, and what is accepted.  */
void command_explain (struct command const *command, struct grid const *grid);

/* List the commands.  */
void command_help (void);

#endif
