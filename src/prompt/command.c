/* The commands typed at the prompt.  A line is understood whole or not at
   all.  */

#include <config.h>

#include "prompt/command.h"

#include <string.h>

#include "c-ctype.h"
#include "common/message.h"
#include "input/reader.h"
#include "minmax.h"
#include "prompt/keys.h"
#include "text/say.h"

enum takes
{
  TAKES_NOTHING,
  TAKES_CELL,
  TAKES_CELL_OR_NOTHING,
  TAKES_FILE
};

enum
{
  NAMES = 3,
  LONGEST_NAME = 4
};

struct syntax
{
  char const *names[NAMES];
  enum takes takes;
  char const *help;
};

static struct syntax const commands[] = {
  /* TRANSLATORS: In these lines, keep the descriptions aligned.  */
  [VERB_OPEN] = { { "x" }, TAKES_CELL, N_ ("x ROW COLUMN    open a cell") },
  [VERB_FLAG]
  = { { "?" },
      TAKES_CELL,
      N_ ("? ROW COLUMN    put a flag on a cell, or take it off") },
  [VERB_CHORD] = { { "c" },
                   TAKES_CELL,
                   N_ ("c ROW COLUMN    open the cells around a number that "
                       "has all its flags") },
  [VERB_LOOK]
  = { { "l" },
      TAKES_CELL,
      N_ ("l ROW COLUMN    say what a cell and its neighbors show") },
  [VERB_TIP]
  = { { "t" },
      TAKES_NOTHING,
      N_ ("t               get a tip: a safe cell, or the best guess") },
  [VERB_ODDS] = { { "p" },
                  TAKES_CELL_OR_NOTHING,
                  N_ ("p [ROW COLUMN]  show the chance of a mine in every "
                      "cell, or in one") },
  [VERB_SAVE] = { { "s" }, TAKES_FILE, N_ ("s FILE          save the game") },
  [VERB_HELP] = { { "h", "help" },
                  TAKES_NOTHING,
                  N_ ("h               list these commands") },
  [VERB_QUIT]
  = { { "q", "quit", "exit" }, TAKES_NOTHING, N_ ("q               quit") },
  [VERB_REDRAW]
  = { { "" }, TAKES_NOTHING, N_ ("Enter alone     draw the board again") },
};

enum
{
  COMMANDS = sizeof commands / sizeof *commands
};

static int
peek (struct span text)
{
  return key_take (&text);
}

/* Take every KEY at the front of *TEXT; return whether there was any.  */
static bool
skip_all (struct span *text, int key)
{
  bool const found = peek (*text) == key;
  while (peek (*text) == key)
    key_take (text);
  return found;
}

static bool
take_verb (struct span *text, enum verb *verb)
{
  char word[LONGEST_NAME + 2] = "";
  if (peek (*text) == '?')
    word[0] = (char) key_take (text);
  else
    for (int i = 0; i <= LONGEST_NAME && c_isalpha (peek (*text)); i++)
      word[i] = (char) key_take (text);
  if (!word[0] && text->length > 0)
    return false;

  for (int i = 0; i < COMMANDS; i++)
    for (int j = 0; j < NAMES && commands[i].names[j]; j++)
      if (strcmp (word, commands[i].names[j]) == 0)
        {
          *verb = i;
          return true;
        }
  return false;
}

/* Take a number and the blanks around it.  Past MAX_SIDE it stops growing.  */
static bool
take_number (struct span *text, int32_t *number)
{
  skip_all (text, ' ');
  bool const found = c_isdigit (peek (*text));
  for (*number = 0; c_isdigit (peek (*text));)
    {
      int32_t const longer = 10 * *number + key_take (text) - '0';
      *number = MIN (longer, MAX_SIDE + 1);
    }
  skip_all (text, ' ');
  return found;
}

static enum mistake
parse_cell (struct span text, struct grid const *grid, cell_id *cell)
{
  int32_t row;
  int32_t column;
  if (!take_number (&text, &row))
    return MISTAKE_ARGUMENTS;
  if (peek (text) == ',')
    key_take (&text);
  if (!take_number (&text, &column) || text.length > 0)
    return MISTAKE_ARGUMENTS;
  if (!grid_contains (grid, row, column))
    return MISTAKE_OFF_BOARD;
  *cell = grid_cell (grid, row, column);
  return MISTAKE_NONE;
}

/* A name is taken as typed, less the quotes that a shell would need.  */
static enum mistake
parse_file (struct span text, struct span *name)
{
  text = span_trim (text);
  if (text.length >= 2 && (*text.text == '"' || *text.text == '\'')
      && text.text[text.length - 1] == *text.text)
    text = (struct span){ text.text + 1, text.length - 2 };
  for (idx_t i = 0; i < text.length; i++)
    if (c_iscntrl (text.text[i]))
      return MISTAKE_ARGUMENTS;
  if (text.length == 0 || (text.length == 1 && *text.text == '-'))
    return MISTAKE_ARGUMENTS;
  *name = text;
  return MISTAKE_NONE;
}

static enum mistake
parse (struct span text, struct grid const *grid, struct command *command)
{
  if (text.length > MAX_LINE)
    return MISTAKE_TOO_LONG;
  /* Backspace over a Hangul letter can leave part of it behind.  */
  while (skip_all (&text, ' ') || skip_all (&text, KEY_GARBLED))
    continue;
  if (!take_verb (&text, &command->verb))
    return MISTAKE_UNKNOWN;

  bool const spaced = skip_all (&text, ' ');
  if (command->verb == VERB_FLAG && text.length == 0)
    command->verb = VERB_HELP;
  enum takes const takes = commands[command->verb].takes;
  if (takes == TAKES_FILE)
    return spaced ? parse_file (text, &command->text) : MISTAKE_ARGUMENTS;
  if (text.length == 0 && takes != TAKES_CELL)
    return MISTAKE_NONE;
  return takes == TAKES_NOTHING ? MISTAKE_ARGUMENTS
                                : parse_cell (text, grid, &command->cell);
}

struct command
command_parse (struct span line, struct grid const *grid)
{
  struct command command = { .text = span_trim (line) };
  command.mistake = parse (line, grid, &command);
  return command;
}

void
command_explain (struct command const *command, struct grid const *grid)
{
  struct syntax const *syntax = &commands[command->verb];
  char const *line = quote_text (command->text.text, command->text.length);
  if (command->mistake == MISTAKE_TOO_LONG)
    say (stdout,
         _ ("That line is over %d bytes long.  Type h to list the commands."),
         MAX_LINE);
  else if (command->mistake == MISTAKE_UNKNOWN)
    say (stdout,
         _ ("%s is not a command.  Type x ROW COLUMN, ? ROW COLUMN, q, or h "
            "for more."),
         line);
  else if (command->mistake == MISTAKE_OFF_BOARD)
    say (stdout,
         _ ("That cell is off the board: rows are 1 to %d, and columns 1 to "
            "%d."),
         grid->rows, grid->columns);
  else if (syntax->takes == TAKES_NOTHING)
    say (stdout, _ ("Cannot read %s: type %s with nothing after it."), line,
         syntax->names[0]);
  else if (syntax->takes == TAKES_FILE)
    say (stdout,
         _ ("Cannot read %s: give the name of a file, as in: s game.save"),
         line);
  else
    say (stdout,
         _ ("Cannot read %s: give a row and a column from 1, as in: %s 1 3"),
         line, syntax->names[0]);
}

void
command_help (void)
{
  for (int i = 0; i < COMMANDS; i++)
    say (stdout, "%s", _ (commands[i].help));
}
