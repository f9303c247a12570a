/* The command line that deals a board again. */

#include <config.h>

#include "text/redeal.h"

#include "common/message.h"
#include "formats/position/glyphs.h"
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
  fprintf (out, "%*smineswip --seed=%ju", MESSAGE_INDENT, "",
           (uintmax_t) match->seed);
  if (match->start == START_NO_GUESS)
    fputs (" --no-guess", out);
  else if (match->start != START_ANY)
    fprintf (out, " --%s=%s",
             match->start > START_NO_GUESS ? "no-guess" : "start", start);
  if (match->start != START_ANY && first != NO_CELL)
    fprintf (out, " --first=%d,%d", ROW_COLUMN (&view->grid, first));
  fprintf (out, "%s %d %d %d\n", fairness[rules_fairness (match->rules)],
           view->grid.rows, view->grid.columns, view->mines);
}

void
redeal_say (FILE *out, struct match const *match)
{
  uintmax_t const seed = match->seed;
  if (match->past[PAST_CHOSEN_BOARD])
    return;
  /* A retry from the very start forgets how its board was dealt. */
  if (match->past[PAST_RETRIED] && match->start == START_ANY)
    {
      say (out, _ ("The seed of this game is %ju."), seed);
      return;
    }
  if (match->dealt || match->start == START_ANY)
    say (out, _ ("The seed of this game is %ju.  This deals its board again:"),
         seed);
  else
    say (out,
         _ ("The seed is %ju.  With the same first cell, this repeats it:"),
         seed);
  print_command (out, match);
}
