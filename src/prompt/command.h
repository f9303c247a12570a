/* The commands typed at the prompt.  */

#ifndef PROMPT_COMMAND_H
#define PROMPT_COMMAND_H

#include <stdio.h>

#include "board/grid.h"
#include "input/scan.h"

enum verb
{
  /* The moves come first.  */
  VERB_OPEN,
  VERB_FLAG,
  VERB_CHORD,
  VERB_CLICK, /* A cell alone: open it, or chord on it. */
  VERB_OBVIOUS,
  VERB_INFO,
  VERB_LOOK,
  VERB_NUDGE,
  VERB_TIP,
  VERB_ODDS,
  VERB_SAVE,
  VERB_HELP,
  VERB_QUIT,
  VERB_REDRAW,
  /* These need --stay, and all but the first a game that is over. */
  VERB_ANOTHER,
  VERB_RETRY,
  VERB_REVIEW,
  VERB_DRILLS,
  VERB_BOARD
};

static inline bool
verb_is_move (enum verb verb)
{
  return verb <= VERB_OBVIOUS;
}

static inline bool
verb_follows_game (enum verb verb)
{
  return verb >= VERB_ANOTHER;
}

enum mistake
{
  MISTAKE_NONE,
  MISTAKE_TOO_LONG,
  MISTAKE_ARROW,
  MISTAKE_UNKNOWN,
  MISTAKE_ARGUMENTS,
  MISTAKE_OFF_BOARD
};

struct command
{
  enum mistake mistake;
  enum verb verb;
  cell_id cell; /* NO_CELL if none was given.  */
  int32_t row;  /* If that alone was given.  */
  int32_t move; /* 0 if none was given. */
  struct span file;
  struct span more; /* The cells after CELL. */
  bool several;     /* Whether it was given more than one. */
  struct span text; /* As typed.  */

  /* line_understand adds these.  Whether it opens or flags a cell that was not
     open when it was typed; and whether it would set a flag, with no other
     moves between.  */
  bool needs_hidden, sets_flag;
};

/* Take the first command from *LINE, and any semicolons and blanks after it.
 */
struct command command_take (struct span *line, struct grid const *grid);

/* Go on to COMMAND's next cell, and return whether it has one. */
bool command_advance (struct command *command, struct grid const *grid);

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
