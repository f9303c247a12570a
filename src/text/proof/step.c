/* One step of a proof, as a paragraph.

   Nearly every one says what its number needs, then what some of its cells can
   give it, and then what follows for the others.  */

#include <config.h>

#include "text/proof/step.h"

#include "common/message.h"

static char const *
name (struct telling *t, struct proof_step const *step,
      struct cell_list const *list)
{
  return names_of (t->diagram, set_of (list), step->number);
}

static char const *
name_touched (struct telling *t, struct proof_step const *step,
              struct cell_list const *list)
{
  return names_of_touched (t->diagram, set_of (list), step->number);
}

static char const *
name_known (struct telling *t, struct proof_step const *step,
            enum mines_phrase phrase)
{
  return telling_name_mines (t, set_of (&step->known), step->number, phrase);
}

void
step_tell_need (struct telling *t, struct proof_step const *step)
{
  struct view const *view = t->diagram->view;
  if (step->known.count == 0)
    tell (t,
          ngettext ("The %d at (%d,%d) needs %s mine.",
                    "The %d at (%d,%d) needs %s mines.", step->need),
          NUMBER_AT (view, step->number), count_word (step->need));
  else
    tell (t,
          /* TRANSLATORS: It touches "two flags" or "the mine at A".  */
          ngettext ("The %d at (%d,%d) touches %s, so it needs %s more mine.",
                    "The %d at (%d,%d) touches %s, so it needs %s more mines.",
                    step->need),
          NUMBER_AT (view, step->number), name_known (t, step, MINES_TOUCHED),
          count_word (step->need));
}

void
step_tell_share (struct telling *t, struct proof_step const *step)
{
  struct view const *view = t->diagram->view;
  if (step->known.count == 0)
    {
      tell (t,
            ngettext ("The %d at (%d,%d) needs %s mine in %s.",
                      "The %d at (%d,%d) needs %s mines in %s.", step->need),
            NUMBER_AT (view, step->number), count_word (step->need),
            name (t, step, &step->subject));
      return;
    }
  char const *known = name_known (t, step, MINES_TOUCHED);
  tell (t,
        ngettext (
            "The %d at (%d,%d) touches %s, so it needs %s more mine in %s.",
            "The %d at (%d,%d) touches %s, so it needs %s more mines in %s.",
            step->need),
        NUMBER_AT (view, step->number), known, count_word (step->need),
        name (t, step, &step->subject));
}

/* Say how little the shared cells of STEP can give, and its safe ones.  */
static void
tell_shortfall (struct telling *t, struct proof_step const *step)
{
  int const cleared = step->cleared.count;
  if (cleared > 0)
    tell (t,
          t->depth > 0
              ? _ ("It gets none from %s, which would be safe.")
              : ngettext ("It gets none from %s, which is safe.",
                          "It gets none from %s, which are safe.", cleared),
          name (t, step, &step->cleared));
  tell (t, _ ("It can get at most %s from %s."), count_word (step->handed),
        name (t, step, &step->shared));
}

static void
tell_lower_bound (struct telling *t, struct proof_step const *step)
{
  tell (t,
        ngettext ("So %s must hold at least %s mine.",
                  "So %s must hold at least %s mines.", step->mines),
        name (t, step, &step->subject), count_word (step->mines));
}

/* Say that the cells elsewhere are too few to give the number of STEP all that
   it lacks.  */
static void
tell_elsewhere (struct telling *t, struct proof_step const *step)
{
  char const *elsewhere = name (t, step, &step->elsewhere);
  if (step->kind == STEP_BREAK)
    {
      tell (t, _ ("It has only %s left, which is not enough."), elsewhere);
      return;
    }
  struct cell_list both = step->elsewhere;
  for (int i = 0; i < step->subject.count; i++)
    list_push (&both, step->subject.cells[i]);
  tell (t,
        step->shared.count > 0 ? _ ("The rest must come from %s.")
                               : _ ("It has only %s left."),
        name (t, step, &both));
  int const room = step->elsewhere.count;
  tell (t,
        ngettext ("As %s is just %s cell, it can hold only %s mine.",
                  "As %s are just %s cells, they can hold only %s mines.",
                  room),
        elsewhere, count_word (room), count_word (room));
  tell_lower_bound (t, step);
}

/* Say that CELLS, which are all that NUMBER has left, are MINES or safe.  Its
   neighbors that have the same sign already are named with them.  */
static void
conclude_rest (struct telling *t, cell_id number, struct cell_list cells,
               bool mines)
{
  for (int i = 0; t->diagram->lettered && t->depth == 0 && i < NEIGHBORS; i++)
    {
      cell_id const cell = number + t->diagram->view->grid.step[i];
      if (names_has_settled (t->diagram, cell, mines)
          && !list_has (&cells, cell))
        list_push (&cells, cell);
    }
  tell_conclusion (t, set_of (&cells), number, mines);
}

/* The number of STEP has no cell to spare, whichever are known to be mines. */
static void
tell_no_spare (struct telling *t, struct proof_step const *step)
{
  struct view const *view = t->diagram->view;
  int const value = view->faces[step->number];
  bool flagged = false;
  for (int i = 0; i < NEIGHBORS; i++)
    flagged |= telling_trusts_flag (t, step->number + view->grid.step[i]);

  if (flagged)
    tell (t,
          _ ("The %d at (%d,%d) has only %s unopened neighbors, flags "
             "included."),
          NUMBER_AT (view, step->number), count_word (value));
  else
    tell (t,
          ngettext ("The %d at (%d,%d) has only %s unopened neighbor.",
                    "The %d at (%d,%d) has only %s unopened neighbors.",
                    value),
          NUMBER_AT (view, step->number), count_word (value));
  conclude_rest (t, step->number, step->subject, true);
}

/* STEP is the end of a 1-2.  Go on to the cells that it frees.  */
static void
tell_freed (struct telling *t, struct proof_step const *step)
{
  tell (
      t,
      ngettext ("The %d at (%d,%d) needs %s more mine, which must be in %s.",
                "The %d at (%d,%d) needs %s more mines, which must be in %s.",
                step->handed),
      NUMBER_AT (t->diagram->view, step->number), count_word (step->handed),
      name (t, step, &step->shared));
  tell_end_paragraph (t);
  tell (t, _ ("That gives the %d at (%d,%d) all its mines."),
        NUMBER_AT (t->diagram->view, step[-1].number));
  conclude_rest (t, step[-1].number, t->proof->freed, false);
}

static void
tell_at_least (struct telling *t, struct proof_step const *step)
{
  bool const shares = step->shared.count > 0;
  bool const exact = !shares && step->elsewhere.count == 0;
  bool const plain = exact && step->known.count + step->cleared.count == 0;
  if (step->kind == STEP_SETTLE && plain)
    {
      tell_no_spare (t, step);
      return;
    }
  if (step->kind == STEP_BOUND && plain)
    {
      tell (t,
            ngettext (
                "The %d at (%d,%d) touches only %s, so they hold %s mine.",
                "The %d at (%d,%d) touches only %s, so they hold %s mines.",
                step->need),
            NUMBER_AT (t->diagram->view, step->number),
            name_touched (t, step, &step->subject), count_word (step->need));
      return;
    }

  step_tell_need (t, step);
  if (shares)
    tell_shortfall (t, step);
  if (step->elsewhere.count > 0)
    tell_elsewhere (t, step);
  else if (step->kind == STEP_BREAK)
    tell (t, shares ? _ ("It has no other cell, so it cannot get enough.")
                    : _ ("But its remaining cells would all be safe."));
  else if (step->kind == STEP_SETTLE)
    {
      tell (t,
            shares ? ngettext ("It has only %s other cell.",
                               "It has only %s other cells.", step->mines)
                   : ngettext ("It has only %s cell left.",
                               "It has only %s cells left.", step->mines),
            count_word (step->mines));
      tell_conclusion (t, set_of (&step->subject), step->number, true);
    }
  else if (exact && step->subject.count == 1)
    tell (t, _ ("Only %s is left for it, so that holds one mine."),
          name (t, step, &step->subject));
  else if (exact)
    tell (t,
          ngettext ("Only %s are left for it, so they hold %s mine.",
                    "Only %s are left for it, so they hold %s mines.",
                    step->mines),
          name (t, step, &step->subject), count_word (step->mines));
  else
    tell_lower_bound (t, step);
}

/* The number of STEP has all its mines, or too many, among the known ones. */
static void
tell_full (struct telling *t, struct proof_step const *step)
{
  struct view const *view = t->diagram->view;
  int const value = view->faces[step->number];
  if (step->kind == STEP_BREAK)
    tell (t, _ ("But the %d at (%d,%d) would have too many mines: %s."),
          NUMBER_AT (view, step->number), name_known (t, step, MINES_HAD));
  else if (value == 0)
    tell (t, _ ("The blank at (%d,%d) has no mine around it."),
          ROW_COLUMN (&view->grid, step->number));
  else
    tell (t,
          t->depth > 0
              ? ngettext ("The %d at (%d,%d) would have its mine: %s.",
                          "The %d at (%d,%d) would have all its mines: %s.",
                          value)
              : ngettext ("The %d at (%d,%d) already has its mine: %s.",
                          "The %d at (%d,%d) already has all its mines: %s.",
                          value),
          NUMBER_AT (view, step->number), name_known (t, step, MINES_HAD));
}

static void
tell_allowance (struct telling *t, struct proof_step const *step)
{
  struct view const *view = t->diagram->view;
  if (step->known.count == 0)
    {
      tell (t,
            ngettext ("The %d at (%d,%d) allows at most %s mine in %s.",
                      "The %d at (%d,%d) allows at most %s mines in %s.",
                      step->mines),
            NUMBER_AT (view, step->number), count_word (step->mines),
            name (t, step, &step->subject));
      return;
    }
  char const *known = name_known (t, step, MINES_TOUCHED);
  tell (t,
        ngettext ("The %d at (%d,%d) touches %s, so it allows at most %s more "
                  "mine in %s.",
                  "The %d at (%d,%d) touches %s, so it allows at most %s more "
                  "mines in %s.",
                  step->mines),
        NUMBER_AT (view, step->number), known, count_word (step->mines),
        name (t, step, &step->subject));
}

static void
tell_at_most (struct telling *t, struct proof_step const *step)
{
  bool const alone = step->shared.count == 0;
  if (step->kind == STEP_BOUND && alone)
    {
      tell_allowance (t, step);
      return;
    }

  (alone ? tell_full : step_tell_need) (t, step);
  if (!alone)
    tell (t,
          step->kind == STEP_SETTLE ? ngettext (
              "It touches %s, which already holds %s.",
              "It touches %s, which already hold %s.", step->shared.count)
          : step->kind == STEP_BOUND
              ? ngettext ("It touches %s, which already holds at least %s.",
                          "It touches %s, which already hold at least %s.",
                          step->shared.count)
              : _ ("But it touches %s, which would hold at least %s."),
          name_touched (t, step, &step->shared), count_word (step->handed));
  if (step->kind == STEP_SETTLE)
    conclude_rest (t, step->number, step->subject, false);
  else if (step->kind == STEP_BOUND)
    tell (t,
          ngettext ("So %s can hold at most %s mine.",
                    "So %s can hold at most %s mines.", step->mines),
          name (t, step, &step->subject), count_word (step->mines));
}

void
step_tell (struct telling *t, struct proof_step const *step)
{
  struct proof const *proof = t->proof;
  struct proof_step told = *step;
  /* Cells that are allowed no mine are told as safe ones.  */
  if (step->kind == STEP_BOUND && step->bound == BOUND_AT_MOST
      && step->mines == 0)
    told.kind = STEP_SETTLE;
  while (step->bound == BOUND_AT_LEAST && step->handed == 0
         && told.shared.count > 0)
    list_push (&told.cleared, told.shared.cells[--told.shared.count]);
  (step->bound == BOUND_AT_LEAST ? tell_at_least : tell_at_most) (t, &told);
  if (proof->freed.count > 0 && step == &proof->steps[proof->step_count - 1]
      && !(t->terse && proof->mine))
    tell_freed (t, step);
}
