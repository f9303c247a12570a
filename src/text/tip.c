/* A tip in sentences, and the nudge that stops short of its answer.  */

#include <config.h>

#include "text/tip.h"

#include "common/message.h"
#include "text/advice.h"
#include "text/lesson.h"
#include "text/list.h"
#include "text/reasons.h"
#include "text/say.h"

/* Name the safest cell, and what a guess with GAIN has over it, if it is
   another.  */
static void
say_gain (FILE *out, struct solved const *solved, struct gain gain)
{
  if (gain.kind == GAIN_NONE)
    return;
  say (out, _ ("The safest cell is row %d, column %d, at %.1f%%."),
       ROW_COLUMN (&solved->view->grid, gain.safest),
       advice_percent (solver_chance (solved->solver, gain.safest).risk));
  if (gain.kind == GAIN_TOSS)
    say_wrapped (
        out, _ ("But the guess's risk is a 50/50 that nothing can settle, so "
                "waiting cannot avoid it, and opening it now may help."));
  else if (gain.kind == GAIN_RELIEF)
    say_wrapped (out,
                 _ ("But the guess may head off a 50/50.  Apart from that "
                    "risk, which waiting cannot avoid, it is the safer."));
  else if (gain.kind == GAIN_ENDGAME)
    say_wrapped (out, _ ("But with every layout played out, no cell wins more "
                         "often than the guess."));
  else if (gain.kind == GAIN_JUDGED)
    say_wrapped (out, _ ("But the solver, looking ahead, rates what the guess "
                         "may show more highly."));
  else
    say_wrapped (out,
                 gain.kind == GAIN_PROGRESS
                     ? _ ("But the guess more often survives and leads to a "
                          "safe cell: %.0f%% against %.0f%%.")
                     : _ ("But the guess more often survives both this move "
                          "and the next: %.0f%% against %.0f%%."),
                 100 * gain.by_guess, 100 * gain.by_safest);
}

static void
say_guess (FILE *out, struct solved const *solved, struct tip const *tip)
{
  cell_id const guess = tip->guess;
  if (solved->view->mines != NO_TOTAL && guess == NO_CELL)
    say (out, _ ("No hidden cell is safe: all that are left are mines."));
  else
    say (out, _ ("No cell is known to be safe."));
  if (guess == NO_CELL)
    return;
  say (out,
       _ ("The best guess is row %d, column %d: its chance of a mine is "
          "%.1f%%."),
       ROW_COLUMN (&solved->view->grid, guess),
       advice_percent (solver_chance (solved->solver, guess).risk));
  say_gain (out, solved, tip->gain);
}

static bool
is_wrong_flag (struct solved const *solved, cell_id cell)
{
  return solved->view->faces[cell] == FACE_FLAG
         && solver_chance (solved->solver, cell).safe;
}

/* Point out the flag on the cell FIRST if it is wrong, or else any other.  */
static void
say_wrong_flag (FILE *out, struct solved const *solved, cell_id first)
{
  cell_id wrong = first;
  for (cell_id next = 0; !is_wrong_flag (solved, wrong); wrong = next++)
    if (next == grid_extent (&solved->view->grid))
      return;
  say (out,
       _ ("The flag at row %d, column %d is wrong: that cell cannot be a "
          "mine."),
       ROW_COLUMN (&solved->view->grid, wrong));
}

/* Say PROOF as a tip for VIEW, and judge its flags if SOLVED is not null.  */
static struct spotlight
say_tip (FILE *out, struct view const *view, struct proof const *proof,
         struct solved const *solved)
{
  say (out,
       proof->mine ? _ ("Row %d, column %d is a mine.  Pattern: %s.")
                   : _ ("Row %d, column %d is safe.  Pattern: %s."),
       ROW_COLUMN (&view->grid, proof->cell), pattern_name (proof->pattern));
  reasons_say (out, view, proof);
  if (solved)
    say_wrong_flag (out, solved, proof->cell);
  struct buffer also;
  buffer_open (&also);
  reasons_tell_also (also.stream, &view->grid, proof);
  say_paragraphs (out, buffer_text (&also), SCREEN_WIDTH);
  buffer_close (&also);
  return reasons_spotlight (proof);
}

struct spotlight
tip_say_proof (FILE *out, struct view const *view, struct proof const *proof)
{
  return say_tip (out, view, proof, NULL);
}

struct spotlight
tip_say (FILE *out, struct solved const *solved, struct tip const *tip)
{
  if (tip->proof.kind != PROOF_NONE)
    return say_tip (out, solved->view, &tip->proof, solved);
  say_guess (out, solved, tip);
  return (struct spotlight){ .subject = tip->guess };
}

struct spotlight
tip_say_cell (FILE *out, struct solved const *solved, cell_id cell,
              struct proof const *proof)
{
  struct grid const *grid = &solved->view->grid;
  if (proof->kind != PROOF_NONE)
    return say_tip (out, solved->view, proof, solved);
  if (solved->view->mines == NO_TOTAL)
    say (out, _ ("Row %d, column %d is not certain."),
         ROW_COLUMN (grid, cell));
  else
    say (out,
         _ ("Row %d, column %d is not certain: its chance of a mine is "
            "%.1f%%."),
         ROW_COLUMN (grid, cell),
         advice_percent (solver_chance (solved->solver, cell).risk));
  return (struct spotlight){ .subject = cell };
}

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
say_needs (FILE *out, struct proof const *proof)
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
        say_needs (out, proof);
    }
  return spotlight;
}
