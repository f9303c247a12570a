/* The commands typed at the prompt.  */

#ifndef PROMPT_COMMAND_H
#define PROMPT_COMMAND_H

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

enum
{
  VERBS = VERB_BOARD + 1,
  VERB_NAMES = 3
};

/* What may follow the name of a command.  */
enum takes
{
  TAKES_NOTHING,
  TAKES_CELLS,
  TAKES_CELL_OR_NOTHING,
  TAKES_CELL_OR_ROW,
  TAKES_MOVE_OR_NOTHING,
  TAKES_FILE
};

struct syntax
{
  char const *names[VERB_NAMES]; /* The usual one first.  */
  enum takes takes;
};

extern struct syntax const command_syntax[VERBS];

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

/* Whether LINE is nothing but the command to quit.  */
bool command_is_quit (struct span line);

#endif
