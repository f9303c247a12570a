/* Writing the steps of a proof.  */

#include <config.h>

#include "solver/proof/steps.h"

#include <assert.h>

#include "minmax.h"

static bool
settles (struct proof_step const *step)
{
  return step->kind == STEP_SETTLE || step->kind == STEP_SUPPOSE
         || step->kind == STEP_CONCLUDE;
}

enum belief
proof_belief (struct proof const *proof, int count, int depth, cell_id cell)
{
  for (int i = count - 1; i >= 0; i--)
    {
      struct proof_step const *step = &proof->steps[i];
      depth = MIN (depth, step->depth);
      if (step->depth == depth && settles (step)
          && list_has (&step->subject, cell))
        return step->bound == BOUND_AT_LEAST ? BELIEF_MINE : BELIEF_SAFE;
    }
  return BELIEF_NONE;
}

enum belief
steps_belief (struct writer const *writer, cell_id cell)
{
  return proof_belief (writer->proof, writer->proof->step_count, writer->depth,
                       cell);
}

static int
append (struct writer *writer, struct proof_step *step)
{
  struct proof *proof = writer->proof;
  assert (proof->step_count < MAX_PROOF_STEPS);
  step->depth = writer->depth;
  proof->steps[proof->step_count] = *step;
  return proof->step_count++;
}

/* Put the unopened CELL in the list of STEP where it belongs.  */
static void
sort_cell (struct writer const *writer, struct proof_step *step, cell_id cell,
           struct cell_list const *subject)
{
  bool const at_least = step->bound == BOUND_AT_LEAST;
  enum belief const belief = evidence_in_play (writer->solved, cell)
                                 ? steps_belief (writer, cell)
                                 : BELIEF_MINE;
  if (belief == BELIEF_MINE)
    list_push (&step->known, cell);
  else if (belief == BELIEF_SAFE)
    {
      if (at_least)
        list_push (&step->cleared, cell);
    }
  else if (list_has (&step->shared, cell))
    return;
  else if (step->kind == STEP_SETTLE
           || (step->kind == STEP_BOUND && list_has (subject, cell)))
    list_push (&step->subject, cell);
  else if (at_least)
    list_push (&step->elsewhere, cell);
}

/* The pattern of STEP, which uses COUNT bounds, the first from SOURCE.  */
static enum pattern
pattern_of (struct proof_step const *step, struct proof_step const *source,
            int count)
{
  if (count == 0)
    return PATTERN_SINGLE;
  if (count > 1 || source->shared.count > 0)
    return PATTERN_CHAIN;
  return step->bound == BOUND_AT_MOST && source->elsewhere.count == 0
             ? PATTERN_1_1
             : PATTERN_1_2;
}

int
steps_add (struct writer *writer, enum step_kind kind, cell_id number,
           enum bound bound, struct cell_list const *subject,
           int const *sources, int count)
{
  struct proof *proof = writer->proof;
  struct view const *view = writer->solved->view;
  struct proof_step step = { .kind = kind, .number = number, .bound = bound };
  for (int s = 0; s < count; s++)
    {
      struct proof_step const *source = &proof->steps[sources[s]];
      step.handed += source->mines;
      for (int i = 0; i < source->subject.count; i++)
        list_push (&step.shared, source->subject.cells[i]);
    }
  for (int i = 0; i < NEIGHBORS; i++)
    if (status_of (writer->solved, number + view->grid.step[i]) != STATUS_NONE)
      sort_cell (writer, &step, number + view->grid.step[i], subject);

  step.need = view->faces[number] - step.known.count;
  step.mines = step.need - step.handed - step.elsewhere.count;
  step.pattern
      = pattern_of (&step, count ? &proof->steps[sources[0]] : NULL, count);
  proof->pattern = MAX (proof->pattern, step.pattern);
  evidence_cite (proof, writer->solved, number);
  return append (writer, &step);
}

void
steps_deduce (struct writer *writer, enum step_kind kind,
              struct deduction deduction)
{
  int source = 0;
  if (deduction.helper != NO_CELL)
    {
      struct cell_list const cells
          = evidence_cells (writer->solved, deduction.number);
      source = steps_add (writer, STEP_BOUND, deduction.helper,
                          deduction.mines ? BOUND_AT_MOST : BOUND_AT_LEAST,
                          &cells, NULL, 0);
    }
  steps_add (writer, kind, deduction.number,
             deduction.mines ? BOUND_AT_LEAST : BOUND_AT_MOST,
             &(struct cell_list){ 0 }, &source, deduction.helper != NO_CELL);
}

void
steps_assume (struct writer *writer, enum step_kind kind, cell_id cell,
              bool mine)
{
  append (writer,
          &(struct proof_step){ .kind = kind,
                                .bound = mine ? BOUND_AT_LEAST : BOUND_AT_MOST,
                                .subject = { 1, { cell } } });
}

/* Whether a step of PROOF after the one at INDEX may count on CELL.  */
static bool
is_used (struct proof const *proof, int index, cell_id cell)
{
  for (int i = index + 1; i < proof->step_count; i++)
    if (proof->steps[i].kind == STEP_MISCOUNT
        || list_has (&proof->steps[i].cleared, cell)
        || list_has (&proof->steps[i].known, cell))
      return true;
  return false;
}

/* Whether the number of STEP simply has as many unopened cells as it shows. It
   then need not know which of them are mines already.  */
static bool
has_no_spare (struct proof_step const *step)
{
  return step->kind == STEP_SETTLE && step->bound == BOUND_AT_LEAST
         && step->depth == 0 && step->shared.count + step->cleared.count == 0;
}

/* If the proof of WRITER ends in a 1-2, have that find its mines first.  */
static void
turn_last_pair (struct writer *writer)
{
  struct proof *proof = writer->proof;
  if (proof->kind != PROOF_STEPS
      || proof->steps[proof->step_count - 1].pattern != PATTERN_1_2)
    return;
  proof->step_count -= 2;
  struct proof_step const *pair = &proof->steps[proof->step_count];
  bool const turned = pair[1].bound == BOUND_AT_LEAST;
  cell_id const larger = pair[turned].number;
  cell_id const smaller = pair[!turned].number;
  steps_deduce (writer, STEP_SETTLE,
                (struct deduction){ larger, smaller, true });

  struct cell_list const cells = evidence_cells (writer->solved, smaller);
  for (int i = 0; pair->mines > 0 && i < cells.count; i++)
    if (!list_has (&pair->subject, cells.cells[i])
        && steps_belief (writer, cells.cells[i]) == BELIEF_NONE)
      list_push (&proof->freed, cells.cells[i]);
}

void
steps_polish (struct proof *proof, struct solved const *solved)
{
  turn_last_pair (&(struct writer){ proof, solved, 0 });
  for (int s = proof->step_count - 1; s >= 0; s--)
    {
      struct proof_step *step = &proof->steps[s];
      if (has_no_spare (step))
        step->known.count = 0;
      if (step->kind != STEP_SETTLE || step->bound == BOUND_AT_LEAST
          || step->depth == 0)
        continue;
      /* A cell that is only supposed to be safe is of no interest in itself.
       */
      struct cell_list used = { 0 };
      for (int i = 0; i < step->subject.count; i++)
        if (is_used (proof, s, step->subject.cells[i]))
          list_push (&used, step->subject.cells[i]);
      if (used.count > 0)
        step->subject = used;
    }
}
