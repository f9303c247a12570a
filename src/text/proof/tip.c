/* A tip in sentences, and the nudge that stops short of its answer.  */

#include <config.h>

#include "text/proof/tip.h"

#include "common/message.h"
#include "text/lines.h"
#include "text/list.h"
#include "text/proof/argument.h"
#include "text/proof/caption.h"
#include "text/proof/guess.h"
#include "text/proof/lesson.h"
#include "text/proof/mine-count.h"
#include "text/risk.h"

struct told_guess
{
  struct advice const *advice;
  enum guess_topic topic;
};

static void
tell_guess (FILE *out, struct diagram *diagram, void const *context)
{
  struct told_guess const *told = context;
  struct telling telling = { .out = out, .diagram = diagram };
  guess_tell (&telling, told->advice, told->topic);
  tell_end_paragraph (&telling);
}

static void
say_guess (FILE *out, struct diagram *diagram, struct advice const *advice)
{
  struct guess const *best = &advice->best.guess;
  if (best->count == 0)
    say (out, _ ("No hidden cell is safe: all that are left are mines."));
  else
    say (out, _ ("No cell is known to be safe."));
  if (best->count == 0)
    return;
  say (out,
       _ ("The best guess is row %d, column %d: its chance of a mine is "
          "%.1f%%."),
       ROW_COLUMN (&diagram->view->grid, best->cells[0]),
       risk_percent (best->risk));
  diagram->subject = best->cells[0];
  caption_say (out, diagram, tell_guess,
               &(struct told_guess){ advice, TOPIC_BEST });
}

static bool
is_wrong_flag (struct solved const *solved, cell_id cell)
{
  return solved->view->faces[cell] == FACE_FLAG
         && solver_chance (solved->solver, cell).safe;
}

/* Return the cell FIRST if it has a wrong flag, or else any other that has,
   or NO_CELL.  */
static cell_id
find_wrong_flag (struct solved const *solved, cell_id first)
{
  cell_id wrong = first;
  for (cell_id next = 0; !is_wrong_flag (solved, wrong); wrong = next++)
    if (next == grid_extent (&solved->view->grid))
      return NO_CELL;
  return wrong;
}

struct proved_tip
{
  struct proof const *proof;
  cell_id wrong_flag;
  bool lists_rest;
  bool once; /* Whether that list leaves out what the sentences settle.  */
};

static void
tell_tip (FILE *out, struct diagram *diagram, void const *context)
{
  struct proved_tip const *tip = context;
  struct grid const *grid = &diagram->view->grid;
  struct telling telling = { .out = out,
                             .diagram = diagram,
                             .proof = tip->proof,
                             .terse = tip->lists_rest && !diagram->lettered };
  diagram->subject = tip->proof->cell;
  if (tip->proof->number_count == 0)
    diagram_show (diagram, tip->proof->cell);
  argument_tell (&telling);
  argument_tell_covered_flags (out, diagram,
                               (struct cell_set){ &tip->wrong_flag, 1 });
  if (tip->wrong_flag != NO_CELL)
    tell (&telling,
          _ ("The flag at row %d, column %d is wrong: that cell cannot be a "
             "mine."),
          ROW_COLUMN (grid, tip->wrong_flag));
  tell_end_paragraph (&telling);
  if (tip->lists_rest)
    argument_tell_also (out, grid, tip->proof, tip->once ? diagram : NULL);
}

void
tip_say_headline (FILE *out, struct grid const *grid,
                  struct proof const *proof)
{
  say (out,
       proof->mine ? _ ("Row %d, column %d is a mine.  Pattern: %s.")
                   : _ ("Row %d, column %d is safe.  Pattern: %s."),
       ROW_COLUMN (grid, proof->cell), pattern_title (proof->pattern));
}

void
tip_say_reasons (FILE *out, struct diagram *diagram, struct proof const *proof)
{
  caption_say (out, diagram, tell_tip, &(struct proved_tip){ .proof = proof });
}

static void
say_proved (FILE *out, struct diagram *diagram, struct solved const *solved,
            struct proof const *proof)
{
  tip_say_headline (out, &solved->view->grid, proof);
  caption_say (out, diagram, tell_tip,
               &(struct proved_tip){ proof,
                                     find_wrong_flag (solved, proof->cell),
                                     !diagram->lettered, false });
}

void
tip_say_once (FILE *out, struct diagram *diagram, struct solved const *solved,
              struct proof const *proof, bool lists_rest)
{
  tip_say_headline (out, &diagram->view->grid, proof);
  caption_say (out, diagram, tell_tip,
               &(struct proved_tip){
                   proof,
                   solved ? find_wrong_flag (solved, proof->cell) : NO_CELL,
                   lists_rest, true });
}

void
tip_say (FILE *out, struct diagram *diagram, struct solved const *solved,
         struct tip const *tip)
{
  if (tip->proof.kind != PROOF_NONE)
    say_proved (out, diagram, solved, &tip->proof);
  else
    say_guess (out, diagram, &tip->advice);
}

void
tip_say_cell (FILE *out, struct diagram *diagram, struct solved const *solved,
              cell_id cell, struct tip const *tip)
{
  struct grid const *grid = &solved->view->grid;
  if (tip->proof.kind != PROOF_NONE)
    {
      say_proved (out, diagram, solved, &tip->proof);
      return;
    }
  say (out,
       _ ("Row %d, column %d is not certain: its chance of a mine is "
          "%.1f%%."),
       ROW_COLUMN (grid, cell),
       risk_percent (solver_chance (solved->solver, cell).risk));
  diagram->subject = cell;
  diagram_show (diagram, cell);
  caption_say (out, diagram, tell_guess,
               &(struct told_guess){ &tip->advice, TOPIC_ASKED });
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
  if (proof->pattern == PATTERN_COUNT)
    say (out, _ ("Look at how many mines are left: %d."),
         proof_mines_left (proof, view));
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

/* Say what flags leave of the numbers of PROOF, which is what makes its
   pattern, and of the total.  */
static void
tell_needs (FILE *out, struct diagram *diagram, void const *context)
{
  struct proof const *proof = context;
  struct view const *view = diagram->view;
  struct telling telling = { .out = out, .diagram = diagram, .proof = proof };
  if (proof->pattern == PATTERN_COUNT)
    mine_count_tell_total (&telling);
  else
    for (int i = 0; proof->number_count > 1 && i < proof->number_count; i++)
      if (proof->needs[i] < view->faces[proof->numbers[i]])
        tell (&telling,
              _ ("Subtract the flags around the %d at (%d,%d), and it counts "
                 "as %d."),
              NUMBER_AT (view, proof->numbers[i]), proof->needs[i]);
  tell_end_paragraph (&telling);
}

void
nudge_say (FILE *out, struct diagram *diagram, struct proof const *proof,
           bool teach)
{
  if (proof->kind == PROOF_NONE)
    {
      say (out,
           _ ("No cell is known to be safe, so the next move is a guess."));
      return;
    }
  if (proof->kind == PROOF_UNEXPLAINED)
    {
      say (out, _ ("A cell is certain, but it takes too many numbers to show "
                   "that."));
      return;
    }

  for (int i = 0; i < proof->number_count; i++)
    diagram_show (diagram, proof->numbers[i]);
  say_numbers (out, diagram->view, proof);
  if (!teach)
    return;
  say (out, _ ("Pattern: %s."), pattern_title (proof->pattern));
  say_wrapped (out, "%s", _ (lessons[proof->pattern].rule));
  if (!say_way (out, diagram->view, proof))
    caption_say (out, diagram, tell_needs, proof);
}
