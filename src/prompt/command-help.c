/* What the player is told about commands.  */

#include <config.h>

#include "prompt/command-help.h"

#include "common/message.h"
#include "input/reader.h"
#include "text/lines.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long lines are split.  */
static char const *const help_lines[VERBS] = {
  /* TRANSLATORS: In these lines, keep the descriptions aligned.  */
  [VERB_OPEN] = N_ ("x ROW COLUMN    open a cell"),
  [VERB_FLAG] = N_ (
      "? ROW COLUMN    put a flag on a cell, or take it off; f does the same"),
  [VERB_CHORD] = N_ (
      "c ROW COLUMN    open the cells around a number that has all its flags"),
  [VERB_CLICK] = N_ ("ROW COLUMN      x on a hidden cell, c on a number"),
  [VERB_OBVIOUS] = N_ ("a               flag and open all that is obvious; it "
                       "trusts your flags"),
  [VERB_INFO] = N_ ("i               tell the mines not flagged, the hidden "
                    "cells and the time"),
  [VERB_LOOK]
  = N_ ("l ROW [COLUMN]  read out a row, or a cell and its neighbors"),
  [VERB_NUDGE]
  = N_ ("n               get a nudge: where to look; again for the pattern"),
  [VERB_TIP]
  = N_ ("t [ROW COLUMN]  get a tip with its proof, or ask about one cell"),
  [VERB_ODDS]
  = N_ ("p [ROW COLUMN]  show the chance of a mine in every cell, or in one"),
  [VERB_SAVE] = N_ ("s FILE          save the game"),
  [VERB_HELP] = N_ ("h               list these commands"),
  [VERB_QUIT] = N_ ("q               quit"),
  [VERB_REDRAW] = N_ ("Enter alone     draw the board again"),
  [VERB_ANOTHER] = N_ ("g               start another game, giving up this "
                       "one if it is not over"),
  [VERB_RETRY] = N_ (
      "r [MOVE]        play again from before the fatal move, or before MOVE"),
  [VERB_REVIEW] = N_ ("v               review the game"),
  [VERB_DRILLS]
  = N_ ("d               get three drills for this game's mistakes"),
  [VERB_BOARD] = N_ ("b               show the whole board"),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

/* What may follow a command's name, for example.  */
static char const *const examples[] = {
  [TAKES_NOTHING] = "",
  [TAKES_CELLS] = " 1 3",
  [TAKES_CELL_OR_NOTHING] = " 1 3",
  [TAKES_CELL_OR_ROW] = " 1 3",
  [TAKES_MOVE_OR_NOTHING] = " 3",
  [TAKES_FILE] = " game.save",
};

char const *
command_quote (struct command const *command, struct grid const *grid)
{
  char text[sizeof "x 10000 10000" + 16];
  char const *name = command_syntax[command->verb].names[0];
  if (!command->several)
    return quote_text (command->text.text, command->text.length);
  snprintf (text, sizeof text, "%.1s%s%d %d", name ? name : "",
            name ? " " : "", ROW_COLUMN (grid, command->cell));
  return quote_string (text);
}

static void
explain_among_others (FILE *out, struct command const *command,
                      struct grid const *grid)
{
  struct syntax const *syntax = &command_syntax[command->verb];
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
  struct syntax const *syntax = &command_syntax[command->verb];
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
    say (out, "%s", _ (help_lines[verb]));
  say (out,
       _ ("Several cells and commands can share a line: ? 1 2 2 2; c 1 3"));
}

void
command_help_of (FILE *out, enum verb const *verbs, int count)
{
  for (int i = 0; i < count; i++)
    say (out, "%s", _ (help_lines[verbs[i]]));
}
