/* The command line that deals a board again. */

#include <config.h>

#include "text/redeal.h"

#include "common/message.h"
#include "formats/save/own-file.h"
#include "text/lines.h"

static bool
can_repeat (struct match const *match)
{
  bool const retried = match->past[PAST_RETRIED];
  /* Release 1.2 saved a restarted game as one with any start, unmarked.  */
  if (match->past[PAST_RESTARTED] || (retried && match->start == START_ANY))
    return false;
  if (!match->rules[RULE_FAIR])
    return true;

  /* Where mines move, the seed gives the game only with all of its moves, and
     under the same rules.  */
  for (enum rule rule = 0; rule < RULES; rule++)
    if (match_adopted_late (match, rule))
      return false;
  return !retried;
}

/* The cell to name with --first, or NO_CELL.  Under fair play the moves must
   keep their order, so it has to be the very first.  */
static cell_id
first_cell (struct match const *match)
{
  if (!match->rules[RULE_FAIR])
    return match->start == START_ANY ? NO_CELL : match_first_cell (match);
  for (idx_t i = 0; i < match->events.length; i++)
    {
      struct event const *event = &match->events.items[i];
      if (event_is_move (event->kind))
        return event->kind == EVENT_OPEN ? event->cell : NO_CELL;
    }
  return NO_CELL;
}

static bool
would_change (struct configured const *configured, struct match const *match)
{
  bool changes = configured->start && match->start == START_ANY;
  for (enum rule rule = 0; rule < RULES; rule++)
    changes |= configured->rules[rule] && !match->rules[rule]
               && (rule == RULE_FAIR || match->rules[RULE_FAIR]);
  return changes;
}

static void
print_command (FILE *out, struct match const *match,
               struct configured const *configured)
{
  static char const *const options[RULES]
      = { [RULE_PRACTICE] = " --practice",
          [RULE_GUARD_FLAGS] = " --guard-flags",
          [RULE_ASSIST] = " --assist" };
  struct view const *view = &match->game.view;
  char const *start = own_file_start_names[match->start];
  cell_id const first = first_cell (match);
  fprintf (out, "mineswip%s --seed=%ju",
           would_change (configured, match) ? " --no-config" : "",
           (uintmax_t) match->seed);
  if (match->start == START_NO_GUESS)
    fputs (" --no-guess", out);
  else if (match->start != START_ANY)
    fprintf (out, " --%s=%s",
             match->start > START_NO_GUESS ? "no-guess" : "start", start);
  if (first != NO_CELL)
    fprintf (out, " --first=%d,%d", ROW_COLUMN (&view->grid, first));
  if (match->rules[RULE_FAIR])
    {
      fputs (match->rules[RULE_STRICT] ? " --fair=strict" : " --fair", out);
      for (enum rule rule = 0; rule < RULES; rule++)
        if (match->rules[rule] && options[rule])
          fputs (options[rule], out);
    }
  fprintf (out, " %d %d %d", view->grid.rows, view->grid.columns, view->mines);
}

void
redeal_say (FILE *out, struct match const *match,
            struct configured const *configured, bool or_seed)
{
  if (match->past[PAST_CHOSEN_BOARD])
    return;
  if (!can_repeat (match))
    {
      if (or_seed)
        say (out, _ ("The seed of this game is %ju."),
             (uintmax_t) match->seed);
      return;
    }

  char const *how
      = match->rules[RULE_FAIR]
            ? _ ("With the same moves, this repeats the game:")
        : match->start == START_ANY || first_cell (match) != NO_CELL
            ? _ ("To deal this board again:")
            : _ ("With the same first cell, this deals the same board:");
  struct buffer command;
  buffer_open (&command);
  print_command (command.stream, match, configured);
  say_command (out, how, buffer_text (&command));
  buffer_close (&command);
}
