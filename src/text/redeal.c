/* The command line that deals a board again. */

#include <config.h>

#include "text/redeal.h"

#include "common/message.h"
#include "formats/save/own-file.h"
#include "text/say.h"

static void
print_command (FILE *out, struct match const *match)
{
  static char const *const fairness[FAIRNESSES] = {
    [FAIR_OFF] = "", [FAIR_ON] = " --fair", [FAIR_STRICT] = " --fair=strict"
  };
  struct view const *view = &match->game.view;
  char const *start = own_file_start_names[match->start];
  cell_id const first = match_first_cell (match);
  fprintf (out, "mineswip --seed=%ju", (uintmax_t) match->seed);
  if (match->start == START_NO_GUESS)
    fputs (" --no-guess", out);
  else if (match->start != START_ANY)
    fprintf (out, " --%s=%s",
             match->start > START_NO_GUESS ? "no-guess" : "start", start);
  if ((match->start != START_ANY || match->rules[RULE_FAIR])
      && first != NO_CELL)
    fprintf (out, " --first=%d,%d", ROW_COLUMN (&view->grid, first));
  fprintf (out, "%s %d %d %d", fairness[rules_fairness (match->rules)],
           view->grid.rows, view->grid.columns, view->mines);
}

void
redeal_say (FILE *out, struct match const *match, bool with_seed)
{
  if (match->past[PAST_CHOSEN_BOARD])
    return;
  if (with_seed)
    say (out, _ ("The seed of this game is %ju."), (uintmax_t) match->seed);
  /* Release 1.2 saved a restarted game with any start, and did not mark it. */
  if (match->past[PAST_RESTARTED]
      || (match->past[PAST_RETRIED] && match->start == START_ANY))
    return;

  char const *how
      = match->rules[RULE_FAIR]
            ? _ ("With the same moves, this repeats the game:")
        : match->dealt || match->start == START_ANY
            ? _ ("To deal this board again:")
            : _ ("With the same first cell, this deals the same board:");
  struct buffer command;
  buffer_open (&command);
  print_command (command.stream, match);
  if (!say_if_fits (out, "%s %s", how, buffer_text (&command)))
    {
      say (out, "%s", how);
      say (out, "%s", command.text);
    }
  buffer_close (&command);
}
