/* The commands typed at the prompt.  Each is understood whole or not at all.
 */

#include <config.h>

#include "prompt/command.h"

#include "c-ctype.h"
#include "common/message.h"
#include "input/reader.h"
#include "input/scan.h"
#include "prompt/keys.h"
#include "text/say.h"

enum takes
{
  TAKES_NOTHING,
  TAKES_CELLS,
  TAKES_CELL_OR_NOTHING,
  TAKES_CELL_OR_ROW,
  TAKES_MOVE_OR_NOTHING,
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
  [VERB_OPEN] = { { "x" }, TAKES_CELLS, N_ ("x ROW COLUMN    open a cell") },
  [VERB_FLAG] = { { "?", "f" },
                  TAKES_CELLS,
                  N_ ("? ROW COLUMN    put a flag on a cell, or take it off; "
                      "f does the same") },
  [VERB_CHORD] = { { "c" },
                   TAKES_CELLS,
                   N_ ("c ROW COLUMN    open the cells around a number that "
                       "has all its flags") },
  [VERB_CLICK] = { { NULL },
                   TAKES_CELLS,
                   N_ ("ROW COLUMN      x on a hidden cell, c on a number") },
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
  [VERB_NUDGE] = { { "n" },
                   TAKES_NOTHING,
                   N_ ("n               get a nudge: where to look; again for "
                       "the pattern") },
  [VERB_TIP]
  = { { "t" },
      TAKES_CELL_OR_NOTHING,
      N_ ("t [ROW COLUMN]  get a tip with its proof, or ask about one cell") },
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
  [VERB_ANOTHER] = { { "g" },
                     TAKES_NOTHING,
                     N_ ("g               start another game, giving up this "
                         "one if it is not over") },
  [VERB_RETRY] = { { "r" },
                   TAKES_MOVE_OR_NOTHING,
                   N_ ("r [MOVE]        play again from before the fatal "
                       "move, or before MOVE") },
  [VERB_REVIEW]
  = { { "v" }, TAKES_NOTHING, N_ ("v               review the game") },
  [VERB_DRILLS]
  = { { "d" },
      TAKES_NOTHING,
      N_ ("d               get three drills for this game's mistakes") },
  [VERB_BOARD]
  = { { "b" }, TAKES_NOTHING, N_ ("b               show the whole board") },
};

enum
{
  COMMANDS = sizeof commands / sizeof *commands
};

/* What may follow a command's name, for example.  */
static char const *const examples[] = {
  [TAKES_NOTHING] = "",
  [TAKES_CELLS] = " 1 3",
  [TAKES_CELL_OR_NOTHING] = " 1 3",
  [TAKES_CELL_OR_ROW] = " 1 3",
  [TAKES_MOVE_OR_NOTHING] = " 3",
  [TAKES_FILE] = " game.save",
};

static bool
take_verb (struct span *text, enum verb *verb)
{
  if (c_isdigit (keys_peek (*text)) || keys_peek (*text) == '(')
    {
      *verb = VERB_CLICK;
      return true;
    }
  for (int i = 0; i < COMMANDS; i++)
    for (int j = 0; j < NAMES && commands[i].names[j]; j++)
      if (keys_take_word (text, commands[i].names[j]))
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

static enum mistake
parse_cells (struct span text, struct grid const *grid,
             struct command *command)
{
  enum takes const takes = commands[command->verb].takes;
  struct span rest = text;
  if (takes == TAKES_CELL_OR_ROW && keys_take_number (&rest, &command->row)
      && rest.length == 0)
    return grid_contains (grid, command->row, 1) ? MISTAKE_NONE
                                                 : MISTAKE_OFF_BOARD;

  /* A cell off the board matters only once all can be read. */
  enum mistake mistake = take_cell (&text, grid, &command->cell);
  command->more = text;
  command->several = text.length > 0;
  while (mistake != MISTAKE_ARGUMENTS && text.length > 0)
    {
      enum mistake const next
          = takes == TAKES_CELLS
                ? take_next_cell (&text, grid, &(cell_id){ NO_CELL })
                : MISTAKE_ARGUMENTS;
      if (next != MISTAKE_NONE)
        mistake = next;
    }
  return mistake == MISTAKE_ARGUMENTS && command->verb == VERB_CLICK
             ? MISTAKE_UNKNOWN
             : mistake;
}

bool
command_advance (struct command *command, struct grid const *grid)
{
  return command->more.length > 0
         && take_next_cell (&command->more, grid, &command->cell)
                == MISTAKE_NONE;
}

char const *
command_quote (struct command const *command, struct grid const *grid)
{
  char text[sizeof "x 10000 10000" + 16];
  char const *name = commands[command->verb].names[0];
  if (!command->several)
    return quote_text (command->text.text, command->text.length);
  snprintf (text, sizeof text, "%.1s%s%d %d", name ? name : "",
            name ? " " : "", ROW_COLUMN (grid, command->cell));
  return quote_string (text);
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
  enum takes const takes = commands[command->verb].takes;
  if (takes == TAKES_FILE)
    return spaced ? parse_file (text, &command->file) : MISTAKE_ARGUMENTS;
  if (text.length == 0
      && (takes == TAKES_NOTHING || takes == TAKES_CELL_OR_NOTHING
          || takes == TAKES_MOVE_OR_NOTHING))
    return MISTAKE_NONE;
  if (takes == TAKES_MOVE_OR_NOTHING)
    return keys_take_number (&text, &command->move) && command->move > 0
                   && text.length == 0
               ? MISTAKE_NONE
               : MISTAKE_ARGUMENTS;
  return takes == TAKES_NOTHING ? MISTAKE_ARGUMENTS
                                : parse_cells (text, grid, command);
}

/* The length of LINE's first command.  A file's name may hold anything.  */
static idx_t
first_length (struct span line)
{
  struct span rest = line;
  enum verb verb;
  if (take_verb (&rest, &verb) && commands[verb].takes == TAKES_FILE)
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
  else if (command->mistake == MISTAKE_ARROW)
    say (out, _ ("Arrow keys do not work here, so nothing was done; rlwrap "
                 "gives line editing."));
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
  else if (syntax->takes == TAKES_MOVE_OR_NOTHING)
    say (out, _ ("Cannot read %s: give the number of a move, as in: r 3"),
         line);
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
command_help (FILE *out, bool stays)
{
  say (out, _ ("Open every cell that has no mine.  A number counts the mines "
               "around it."));
  for (enum verb verb = 0; verb <= (stays ? VERB_ANOTHER : VERB_REDRAW);
       verb++)
    say (out, "%s", _ (commands[verb].help));
  say (out,
       _ ("Several cells and commands can share a line: ? 1 2 2 2; c 1 3"));
}

void
command_help_of (FILE *out, enum verb const *verbs, int count)
{
  for (int i = 0; i < count; i++)
    say (out, "%s", _ (commands[verbs[i]].help));
}
