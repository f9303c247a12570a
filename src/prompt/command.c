/* The commands typed at the prompt.  Each is understood whole or not at all.
 */

#include <config.h>

#include "prompt/command.h"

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
  TAKES_CELL_OR_ROW,
  TAKES_FILE
};

enum
{
  NAMES = 3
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
  [VERB_OBVIOUS] = { { "a" },
                     TAKES_NOTHING,
                     N_ ("a               flag and open all that is obvious; "
                         "it trusts your flags") },
  [VERB_INFO] = { { "i" },
                  TAKES_NOTHING,
                  N_ ("i               tell the mines not flagged, the hidden "
                      "cells and the time") },
  [VERB_LOOK]
  = { { "l" },
      TAKES_CELL_OR_ROW,
      N_ ("l ROW [COLUMN]  read out a row, or a cell and its neighbors") },
  [VERB_TIP] = { { "t" },
                 TAKES_NOTHING,
                 N_ ("t               get a tip: a certain cell and its "
                     "proof, or the best guess") },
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

/* What may follow a command's name, for example.  */
static char const *const examples[] = {
  [TAKES_NOTHING] = "",
  [TAKES_CELL] = " 1 3",
  [TAKES_CELL_OR_NOTHING] = " 1 3",
  [TAKES_CELL_OR_ROW] = " 1 3",
  [TAKES_FILE] = " game.save",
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

/* Take the whole word NAME, which is empty only for an empty TEXT.  */
static bool
take_name (struct span *text, char const *name)
{
  struct span rest = *text;
  for (char const *letter = name; *letter; letter++)
    if (key_take (&rest) != *letter)
      return false;
  if (*name ? c_isalpha (*name) && c_isalpha (peek (rest)) : rest.length > 0)
    return false;
  *text = rest;
  return true;
}

static bool
take_verb (struct span *text, enum verb *verb)
{
  for (int i = 0; i < COMMANDS; i++)
    for (int j = 0; j < NAMES && commands[i].names[j]; j++)
      if (take_name (text, commands[i].names[j]))
        {
          *verb = i;
          return true;
        }
  return false;
}

static bool
take_key (struct span *text, int key)
{
  return peek (*text) == key && key_take (text) == key;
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
parse_cell (struct span text, struct grid const *grid, struct command *command)
{
  int32_t row;
  int32_t column;
  bool const enclosed = take_key (&text, '(');
  if (!take_number (&text, &row))
    return MISTAKE_ARGUMENTS;
  if (text.length == 0 && !enclosed
      && commands[command->verb].takes == TAKES_CELL_OR_ROW)
    {
      command->row = row;
      return grid_contains (grid, row, 1) ? MISTAKE_NONE : MISTAKE_OFF_BOARD;
    }

  take_key (&text, ',');
  if (!take_number (&text, &column) || enclosed != take_key (&text, ')'))
    return MISTAKE_ARGUMENTS;
  skip_all (&text, ' ');
  if (text.length > 0)
    return MISTAKE_ARGUMENTS;
  if (!grid_contains (grid, row, column))
    return MISTAKE_OFF_BOARD;
  command->cell = grid_cell (grid, row, column);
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

/* Backspace over a Hangul letter can leave part of it behind.  */
static void
skip_litter (struct span *text)
{
  while (skip_all (text, ' ') || skip_all (text, KEY_GARBLED)
         || skip_all (text, ';'))
    continue;
}

static enum mistake
parse (struct span text, struct grid const *grid, struct command *command)
{
  if (!take_verb (&text, &command->verb))
    return MISTAKE_UNKNOWN;

  bool const spaced = skip_all (&text, ' ');
  if (command->verb == VERB_FLAG && text.length == 0)
    command->verb = VERB_HELP;
  enum takes const takes = commands[command->verb].takes;
  if (takes == TAKES_FILE)
    return spaced ? parse_file (text, &command->file) : MISTAKE_ARGUMENTS;
  if (text.length == 0
      && (takes == TAKES_NOTHING || takes == TAKES_CELL_OR_NOTHING))
    return MISTAKE_NONE;
  return takes == TAKES_NOTHING ? MISTAKE_ARGUMENTS
                                : parse_cell (text, grid, command);
}

/* The length of LINE's first command.  A file's name may hold anything.  */
static idx_t
first_length (struct span line)
{
  struct span rest = line;
  enum verb verb;
  if (take_verb (&rest, &verb) && commands[verb].takes == TAKES_FILE)
    return line.length;
  while (rest.length > 0 && peek (rest) != ';')
    key_take (&rest);
  return line.length - rest.length;
}

struct command
command_take (struct span *line, struct grid const *grid)
{
  bool const too_long = line->length > MAX_LINE;
  skip_litter (line);
  struct span const text
      = { line->text, too_long ? line->length : first_length (*line) };
  struct command command = { .text = span_trim (text) };
  command.mistake = too_long ? MISTAKE_TOO_LONG : parse (text, grid, &command);
  span_skip (line, text.length);
  skip_litter (line);
  return command;
}

static void
explain_among_others (FILE *out, struct command const *command,
                      struct grid const *grid)
{
  struct syntax const *syntax = &commands[command->verb];
  char const *text = quote_text (command->text.text, command->text.length);
  if (command->mistake == MISTAKE_UNKNOWN)
    say (out, _ ("Nothing done: %s is not a command.  Type h to list them."),
         text);
  else if (command->mistake == MISTAKE_OFF_BOARD)
    say (out,
         _ ("Nothing done: %s is off the board, which runs from (1,1) to "
            "(%d,%d)."),
         text, grid->rows, grid->columns);
  else
    say (out, _ ("Nothing done: cannot read %s; type it as in: %s%s"), text,
         syntax->names[0], examples[syntax->takes]);
}

void
command_explain (FILE *out, struct command const *command,
                 struct grid const *grid, bool among_others)
{
  struct syntax const *syntax = &commands[command->verb];
  char const *line = quote_text (command->text.text, command->text.length);
  if (among_others)
    explain_among_others (out, command, grid);
  else if (command->mistake == MISTAKE_TOO_LONG)
    say (out,
         _ ("That line is over %d bytes long.  Type h to list the commands."),
         MAX_LINE);
  else if (command->mistake == MISTAKE_UNKNOWN)
    say (out,
         _ ("%s is not a command.  Type x ROW COLUMN, ? ROW COLUMN, q, or h "
            "for more."),
         line);
  else if (command->mistake == MISTAKE_OFF_BOARD)
    say (out,
         _ ("That cell is off the board, which runs from (1,1) to (%d,%d)."),
         grid->rows, grid->columns);
  else if (syntax->takes == TAKES_NOTHING)
    say (out, _ ("Cannot read %s: type %s with nothing after it."), line,
         syntax->names[0]);
  else if (syntax->takes == TAKES_FILE)
    say (out,
         _ ("Cannot read %s: give the name of a file, as in: s game.save"),
         line);
  else
    say (out,
         _ ("Cannot read %s: give a row and a column from 1, as in: %s 1 3"),
         line, syntax->names[0]);
}

void
command_help (FILE *out)
{
  for (int i = 0; i < COMMANDS; i++)
    say (out, "%s", _ (commands[i].help));
  say (out, _ ("Several commands can share a line: ? 1 2; ? 2 2; c 1 3"));
}
