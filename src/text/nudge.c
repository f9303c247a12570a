/* Help that stops short of the answer.  */

#include <config.h>

#include "text/nudge.h"

#include "common/message.h"
#include "text/lesson.h"
#include "text/list.h"
#include "text/reasons.h"
#include "text/say.h"

/* Open BUFFER, and return in it the COUNT NUMBERS of VIEW as a list.  */
static char const *
list_numbers (struct buffer *buffer, struct view const *view,
              cell_id const *numbers, int count)
{
  buffer_open (buffer);
  struct list list = { buffer->stream, count, 0 };
  for (int i = 0; i < count; i++)
    /* TRANSLATORS: An item in a list of numbers on the board.  */
    list_add (&list, _ ("the %d at (%d,%d)"), view->faces[numbers[i]],
              ROW_COLUMN (&view->grid, numbers[i]));
  return buffer_text (buffer);
}

static void
say_numbers (FILE *out, struct view const *view, struct proof const *proof)
{
  struct buffer list;
  list_numbers (&list, view, proof->numbers, proof->number_count);
  int32_t const left = view->mines - proof->flagged - proof->shown;
  if (proof->pattern == PATTERN_COUNT)
    say (out, _ ("Look at how many mines are left: %d."), left);
  if (proof->number_count > 0)
    say_wrapped (out, _ ("Look at %s."), list.text);
  buffer_close (&list);
}

/* If PROOF settles other cells on its way, say by which numbers it begins and
   ends, and return true.  */
static bool
say_way (FILE *out, struct view const *view, struct proof const *proof)
{
  cell_id first[MAX_PROOF_STEPS];
  int count = 0;
  bool settled = false;
  while (proof->kind == PROOF_STEPS && !settled && count < proof->step_count)
    {
      first[count] = proof->steps[count].number;
      settled = proof->steps[count++].kind == STEP_SETTLE;
    }
  if (!settled || count == proof->step_count)
    return false;

  struct buffer start;
  struct buffer end;
  say_wrapped (out, _ ("Begin with %s, and work toward %s."),
               list_numbers (&start, view, first, count),
               list_numbers (&end, view,
                             &proof->steps[proof->step_count - 1].number, 1));
  buffer_close (&start);
  buffer_close (&end);
  return true;
}

/* Say what marks leave of the numbers of PROOF, which is what makes its
   pattern, and of the total.  */
static void
say_needs (FILE *out, struct view const *view, struct proof const *proof)
{
  struct buffer list;
  buffer_open (&list);
  struct list needs = { list.stream, proof->number_count, 0 };
  for (int i = 0; i < proof->number_count; i++)
    /* TRANSLATORS: An item in a list of how many mines are needed.  */
    list_add (&needs, ngettext ("%d mine", "%d mines", proof->needs[i]),
              proof->needs[i]);
  if (proof->given_count > 0 && proof->number_count > 1)
    say_wrapped (out, _ ("Less those marked around them, they need %s."),
                 buffer_text (&list));
  buffer_close (&list);
  if (proof->pattern == PATTERN_COUNT)
    reasons_say_total (out, view, proof);
}

struct spotlight
nudge_say (FILE *out, struct view const *view, struct proof const *proof,
           bool teach)
{
  if (proof->kind == PROOF_NONE)
    {
      say (out,
           _ ("No cell is known to be safe, so the next move is a guess."));
      return (struct spotlight){ .subject = NO_CELL };
    }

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
      say_wrapped (out, "%s", _ (lessons[proof->pattern].rule));
      if (!say_way (out, view, proof))
        say_needs (out, view, proof);
    }
  return spotlight;
}
