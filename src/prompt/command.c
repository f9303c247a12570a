/* Parsing the commands that are typed at the prompt.

   A line has commands, parted by semicolons.  A command is a name from the
   table below, and then what that takes, as in "x 3 4".  A cell may also be
   written "3,4" or "(3,4)".  Each command is understood whole or not at all,
   and nothing here looks at the game.  */

#include <config.h>

#include "prompt/command.h"

#include "c-ctype.h"
#include "input/reader.h"
#include "prompt/keys.h"

struct syntax const command_syntax[VERBS] = {
  [VERB_OPEN] = { { "x" }, TAKES_CELLS },
  [VERB_FLAG] = { { "?", "f" }, TAKES_CELLS },
  [VERB_CHORD] = { { "c" }, TAKES_CELLS },
  [VERB_CLICK] = { { NULL }, TAKES_CELLS },
  [VERB_OBVIOUS] = { { "a" }, TAKES_NOTHING },
  [VERB_INFO] = { { "i" }, TAKES_NOTHING },
  [VERB_LOOK] = { { "l" }, TAKES_CELL_OR_ROW },
  [VERB_NUDGE] = { { "n" }, TAKES_NOTHING },
  [VERB_TIP] = { { "t" }, TAKES_CELL_OR_NOTHING },
  [VERB_ODDS] = { { "p" }, TAKES_CELL_OR_NOTHING },
  [VERB_SAVE] = { { "s" }, TAKES_FILE },
  [VERB_HELP] = { { "h", "help" }, TAKES_NOTHING },
  [VERB_QUIT] = { { "q", "quit", "exit" }, TAKES_NOTHING },
  [VERB_REDRAW] = { { "" }, TAKES_NOTHING },
  [VERB_ANOTHER] = { { "g" }, TAKES_NOTHING },
  [VERB_RETRY] = { { "r" }, TAKES_MOVE_OR_NOTHING },
  [VERB_REVIEW] = { { "v" }, TAKES_NOTHING },
  [VERB_DRILLS] = { { "d" }, TAKES_NOTHING },
  [VERB_BOARD] = { { "b" }, TAKES_NOTHING },
};

static bool
take_verb (struct span *text, enum verb *verb)
{
  if (c_isdigit (keys_peek (*text)) || keys_peek (*text) == '(')
    {
      *verb = VERB_CLICK;
      return true;
    }
  for (int i = 0; i < VERBS; i++)
    for (int j = 0; j < VERB_NAMES && command_syntax[i].names[j]; j++)
      if (keys_take_word (text, command_syntax[i].names[j]))
        {
          *verb = i;
          return true;
        }
  return false;
}

/* Take a cell from *TEXT into *CELL, and the blanks after it. */
static enum mistake
take_cell (struct span *text, struct grid const *grid, cell_id *cell)
{
  int32_t row;
  int32_t column;
  bool const enclosed = keys_take (text, '(');
  if (!keys_take_number (text, &row))
    return MISTAKE_ARGUMENTS;
  keys_take (text, ',');
  if (!keys_take_number (text, &column) || enclosed != keys_take (text, ')'))
    return MISTAKE_ARGUMENTS;
  keys_skip (text, ' ');
  if (!grid_contains (grid, row, column))
    return MISTAKE_OFF_BOARD;
  *cell = grid_cell (grid, row, column);
  return MISTAKE_NONE;
}

/* Likewise for a cell that follows another, perhaps after a comma. */
static enum mistake
take_next_cell (struct span *text, struct grid const *grid, cell_id *cell)
{
  keys_take (text, ',');
  keys_skip (text, ' ');
  return take_cell (text, grid, cell);
}

/* Parse the one cell that is all of TEXT.  */
static enum mistake
parse_cell (struct span text, struct grid const *grid, cell_id *cell)
{
  enum mistake const mistake = take_cell (&text, grid, cell);
  return text.length > 0 ? MISTAKE_ARGUMENTS : mistake;
}

/* Parse one cell or more.  COMMAND gets the first, and the text of the rest.
 */
static enum mistake
parse_cells (struct span text, struct grid const *grid,
             struct command *command)
{
  enum mistake mistake = take_cell (&text, grid, &command->cell);
  command->more = text;
  command->several = text.length > 0;
  /* A cell off the board matters only once all can be read. */
  while (mistake != MISTAKE_ARGUMENTS && text.length > 0)
    {
      enum mistake const next
          = take_next_cell (&text, grid, &(cell_id){ NO_CELL });
      if (next != MISTAKE_NONE)
        mistake = next;
    }
  return mistake == MISTAKE_ARGUMENTS && command->verb == VERB_CLICK
             ? MISTAKE_UNKNOWN
             : mistake;
}

static bool
is_one_number (struct span text, int32_t *number)
{
  return keys_take_number (&text, number) && text.length == 0;
}

bool
command_advance (struct command *command, struct grid const *grid)
{
  return command->more.length > 0
         && take_next_cell (&command->more, grid, &command->cell)
                == MISTAKE_NONE;
}

/* A name is taken as typed, less the quotes that a shell would need.  */
static enum mistake
parse_file (struct span text, struct span *name)
{
  text = span_unquote (span_trim (text));
  for (idx_t i = 0; i < text.length; i++)
    if (c_iscntrl (text.text[i]))
      return MISTAKE_ARGUMENTS;
  if (text.length == 0 || (text.length == 1 && *text.text == '-'))
    return MISTAKE_ARGUMENTS;
  *name = text;
  return MISTAKE_NONE;
}

/* Backspace over a Hangul letter can leave part of it behind.  */
static void
skip_litter (struct span *text)
{
  while (keys_skip (text, ' ') || keys_skip (text, KEY_GARBLED)
         || keys_skip (text, ';'))
    continue;
}

static enum mistake
parse (struct span text, struct grid const *grid, struct command *command)
{
  if (!take_verb (&text, &command->verb))
    return MISTAKE_UNKNOWN;

  bool const spaced = keys_skip (&text, ' ');
  if (command->verb == VERB_FLAG && text.length == 0)
    command->verb = VERB_HELP;
  bool const bare = text.length == 0;
  switch (command_syntax[command->verb].takes)
    {
    case TAKES_NOTHING:
      return bare ? MISTAKE_NONE : MISTAKE_ARGUMENTS;
    case TAKES_CELLS:
      return parse_cells (text, grid, command);
    case TAKES_CELL_OR_NOTHING:
      return bare ? MISTAKE_NONE : parse_cell (text, grid, &command->cell);
    case TAKES_CELL_OR_ROW:
      if (!is_one_number (text, &command->row))
        return parse_cell (text, grid, &command->cell);
      return grid_contains (grid, command->row, 1) ? MISTAKE_NONE
                                                   : MISTAKE_OFF_BOARD;
    case TAKES_MOVE_OR_NOTHING:
      return bare
                     || (is_one_number (text, &command->move)
                         && command->move > 0)
                 ? MISTAKE_NONE
                 : MISTAKE_ARGUMENTS;
    case TAKES_FILE:
      break;
    }
  return spaced ? parse_file (text, &command->file) : MISTAKE_ARGUMENTS;
}

/* The length of LINE's first command.  A file's name may hold anything.  */
static idx_t
first_length (struct span line)
{
  struct span rest = line;
  enum verb verb;
  if (take_verb (&rest, &verb) && command_syntax[verb].takes == TAKES_FILE)
    return line.length;
  while (rest.length > 0 && keys_peek (rest) != ';')
    keys_next (&rest);
  return line.length - rest.length;
}

struct command
command_take (struct span *line, struct grid const *grid)
{
  enum mistake const whole = line->length > MAX_LINE   ? MISTAKE_TOO_LONG
                             : keys_have_arrow (*line) ? MISTAKE_ARROW
                                                       : MISTAKE_NONE;
  skip_litter (line);
  struct span const text
      = { line->text,
          whole != MISTAKE_NONE ? line->length : first_length (*line) };
  struct command command = { .text = span_trim (text) };
  command.mistake
      = whole != MISTAKE_NONE ? whole : parse (text, grid, &command);
  span_skip (line, text.length);
  skip_litter (line);
  return command;
}

bool
command_is_quit (struct span line)
{
  enum verb verb;
  return take_verb (&line, &verb) && verb == VERB_QUIT && line.length == 0;
}
