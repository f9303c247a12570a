/* Help that stops short of the answer.  */

#include <config.h>

#include "text/nudge.h"

#include "common/message.h"
#include "text/cells.h"
#include "text/lesson.h"
#include "text/reasons.h"
#include "text/say.h"

static void
say_numbers (FILE *out, struct view const *view, struct proof const *proof)
{
  struct buffer list;
  buffer_open (&list);
  for (int i = 0; i < proof->number_count; i++)
    {
      cell_id const number = proof->numbers[i];
      fputs (cells_separator (i, proof->number_count), list.stream);
      /* TRANSLATORS: An item in a list of numbers on the board.  */
      fprintf (list.stream, _ ("the %d at (%d,%d)"), view->faces[number],
               ROW_COLUMN (&view->grid, number));
    }
  if (proof->number_count == 0)
    say (out, _ ("Look at how many mines are left."));
  else
    say_wrapped (out,
                 proof->pattern == PATTERN_COUNT
                     ? _ ("Look at how many mines are left, and at %s.")
                     : _ ("Look at %s."),
                 buffer_text (&list));
  buffer_close (&list);
}

/* If PROOF settles other cells on its way, say by which numbers.  Otherwise
   say what marks leave of its numbers, which is what makes the pattern.  */
static void
say_start (FILE *out, struct view const *view, struct proof const *proof)
{
  cell_id first[MAX_PROOF_STEPS];
  int count = 0;
  bool settled = false;
  while (proof->kind == PROOF_STEPS && !settled && count < proof->step_count)
    {
      first[count] = proof->steps[count].number;
      settled = proof->steps[count++].kind == STEP_SETTLE;
    }

  struct buffer list;
  if (count < proof->step_count && settled)
    say_wrapped (out,
                 _ ("Begin with %s: the rest depends on what that settles."),
                 cells_list (&list, &view->grid, first, count));
  else
    {
      buffer_open (&list);
      for (int i = 0; i < proof->number_count; i++)
        fprintf (list.stream, "%s%d", cells_separator (i, proof->number_count),
                 proof->needs[i]);
      if (proof->given_count > 0 && proof->number_count > 1)
        say_wrapped (
            out,
            _ ("Less the mines marked around them, these numbers need %s."),
            buffer_text (&list));
    }
  buffer_close (&list);
}

struct spotlight
nudge_say (FILE *out, struct view const *view, struct proof const *proof,
           bool teach)
{
  struct spotlight spotlight = reasons_spotlight (proof);
  spotlight.subject = NO_CELL;
  if (proof->kind == PROOF_UNEXPLAINED)
    {
      say (out, _ ("A cell is certain, but no few numbers show it."));
      return spotlight;
    }
  say_numbers (out, view, proof);
  if (teach)
    {
      say (out, _ ("Pattern: %s."), pattern_name (proof->pattern));
      say_wrapped (out, "%s", pattern_lesson (proof->pattern));
      say_start (out, view, proof);
    }
  return spotlight;
}
