/* A proof, in sentences: one for each step.

   Cells are always written (ROW,COLUMN), as the prompt takes them, and a flag
   that a step counts on is always called a flag.  */

#include <config.h>

#include "text/reasons.h"

#include "common/message.h"
#include "text/say.h"

_Static_assert((int) MAX_EVIDENCE >= (int) MAX_PROOF_NUMBERS,
               "a spotlight holds every number of a proof");

static int
count_flags (struct view const *view, cell_id const *cells, int count)
{
  int flags = 0;
  for (int i = 0; i < count; i++)
    flags += view->faces[cells[i]] == FACE_FLAG;
  return flags;
}

/* Return the COUNT CELLS as a list in the new BUFFER.  If NAME_FLAGS, the
   flags among them come last, under that name.  */
static char const *
list_cells (struct buffer *buffer, struct view const *view,
            cell_id const *cells, int count, bool name_flags)
{
  int const flags = name_flags ? count_flags (view, cells, count) : 0;
  int const plain = count - flags;
  int listed = 0;
  buffer_open (buffer);
  for (int flagged = false; flagged <= true; flagged++)
    for (int i = 0; i < count; i++)
      {
        if (flagged != (name_flags && view->faces[cells[i]] == FACE_FLAG))
          continue;
        bool const closing = listed == (plain && flags ? plain : count - 1);
        if (listed > 0)
          /* TRANSLATORS: This stands before the last item of a list of cells.
           */
          fputs (closing ? _ (" and ") : ", ", buffer->stream);
        fprintf (buffer->stream,
                 /* TRANSLATORS: The first of the flags in such a list.  */
                 listed++ == plain
                     ? ngettext ("flag (%d,%d)", "flags (%d,%d)", flags)
                     : "(%d,%d)",
                 ROW_COLUMN (&view->grid, cells[i]));
      }
  return buffer_text (buffer);
}

/* A step, with its parts as text.  */
struct phrases
{
  struct proof_step const *step;
  int value, row, column; /* Of its number.  */
  int unopened;           /* Around that.  */
  bool all_flags; /* Whether the premises are, and are left unnamed.  */
  bool last;
  char const *subject, *premises;
};

#define NUMBER(phrases) (phrases)->value, (phrases)->row, (phrases)->column

static void
say_at_least (FILE *out, struct phrases const *p)
{
  int const mines = p->step->mines;
  int const cells = p->step->subject.count;
  int const elsewhere = p->step->elsewhere;
  if (mines == cells && p->step->follows)
    say_wrapped (
        out,
        ngettext ("The %d at (%d,%d) then needs %d more, so %s is a mine.",
                  "The %d at (%d,%d) then needs %d more, so %s are mines.",
                  cells),
        NUMBER (p), cells, p->subject);
  else if (mines == cells && p->unopened == 1)
    say_wrapped (out,
                 _ ("The %d at (%d,%d) touches only one unopened cell, so %s "
                    "is a mine."),
                 NUMBER (p), p->subject);
  else if (mines == cells)
    say_wrapped (
        out,
        ngettext (
            "The %d at (%d,%d) has just %d unopened cells, so %s is a mine.",
            "The %d at (%d,%d) has just %d unopened cells: %s are mines.",
            cells),
        NUMBER (p), p->unopened, p->subject);
  else if (p->step->follows)
    {
      if (elsewhere == 0
          || !say_if_fits (out,
                           _ ("So the %d at (%d,%d), with room for %d "
                              "elsewhere, needs %d in %s."),
                           NUMBER (p), elsewhere, mines, p->subject))
        say_wrapped (out, _ ("So the %d at (%d,%d) needs at least %d in %s."),
                     NUMBER (p), mines, p->subject);
    }
  else if (elsewhere == 0)
    say_wrapped (out,
                 ngettext ("The %d at (%d,%d) has its mine among %s.",
                           "The %d at (%d,%d) has its mines among %s.", mines),
                 NUMBER (p), p->subject);
  else if (!say_if_fits (out,
                         _ ("The %d at (%d,%d) has room for %d elsewhere, so "
                            "%s hold at least %d."),
                         NUMBER (p), elsewhere, p->subject, mines))
    say_wrapped (out, _ ("The %d at (%d,%d) needs at least %d in %s."),
                 NUMBER (p), mines, p->subject);
}

static void
say_none_left (FILE *out, struct phrases const *p)
{
  int const premises = p->step->premises.count;
  int const cells = p->step->subject.count;
  if (p->value == 0)
    say_wrapped (
        out, _ ("The blank at (%d,%d) has no mine around it, so none at %s."),
        p->row, p->column, p->subject);
  else if (p->step->follows && premises == 0)
    say_wrapped (out,
                 ngettext ("That fills the %d at (%d,%d), so %s is safe.",
                           "That fills the %d at (%d,%d), so %s are safe.",
                           cells),
                 NUMBER (p), p->subject);
  else if (p->step->follows && p->last)
    say_wrapped (out, _ ("With %s, that fills the %d at (%d,%d)."),
                 p->premises, NUMBER (p));
  else if (p->step->follows)
    say_wrapped (out,
                 _ ("With %s, that fills the %d at (%d,%d) and clears %s."),
                 p->premises, NUMBER (p), p->subject);
  else if (!p->last)
    say_wrapped (out,
                 _ ("With %s, the %d at (%d,%d) is full, which clears %s."),
                 p->premises, NUMBER (p), p->subject);
  else if (p->all_flags)
    say_wrapped (out,
                 ngettext ("The %d at (%d,%d) has its mine: the flag at %s.",
                           "The %d at (%d,%d) has its mines: flags %s.",
                           premises),
                 NUMBER (p), p->premises);
  else
    say_wrapped (out,
                 ngettext ("The %d at (%d,%d) has its mine at %s.",
                           "The %d at (%d,%d) has its mines: %s.", premises),
                 NUMBER (p), p->premises);
}

static void
say_at_most (FILE *out, struct phrases const *p)
{
  int const mines = p->step->mines;
  if (mines == 0)
    say_none_left (out, p);
  else if (p->step->premises.count == 0 && p->step->follows)
    say_wrapped (out, _ ("So the %d at (%d,%d) allows at most %d in %s."),
                 NUMBER (p), mines, p->subject);
  else if (p->step->premises.count == 0)
    say_wrapped (out,
                 ngettext ("The %d at (%d,%d) allows at most %d mine in %s.",
                           "The %d at (%d,%d) allows at most %d mines in %s.",
                           mines),
                 NUMBER (p), mines, p->subject);
  else if (p->step->follows)
    say_wrapped (
        out,
        _ ("With that and %s, the %d at (%d,%d) allows at most %d in %s."),
        p->premises, NUMBER (p), mines, p->subject);
  else
    say_wrapped (out,
                 _ ("With %s, the %d at (%d,%d) allows at most %d in %s."),
                 p->premises, NUMBER (p), mines, p->subject);
}

static void
say_step (FILE *out, struct view const *view, struct proof_step const *step,
          bool last)
{
  struct buffer subject;
  struct buffer premises;
  struct cell_list const *known = &step->premises;
  bool const all_flags
      = last && !step->follows
        && count_flags (view, known->cells, known->count) == known->count;
  struct phrases const phrases
      = { step,
          view->faces[step->number],
          ROW_COLUMN (&view->grid, step->number),
          view_count_around (view, step->number, FACE_HIDDEN)
              + view_count_marks (view, step->number),
          all_flags,
          last,
          list_cells (&subject, view, step->subject.cells, step->subject.count,
                      false),
          list_cells (&premises, view, known->cells, known->count,
                      !all_flags) };
  (step->bound == BOUND_AT_LEAST ? say_at_least : say_at_most) (out, &phrases);
  buffer_close (&subject);
  buffer_close (&premises);
}

static void
say_total (FILE *out, struct view const *view, struct proof const *proof)
{
  int32_t const given = proof->flagged + proof->shown;
  if (given == 0)
    say (out, _ ("The total number of mines is %d."), view->mines);
  else if (proof->shown == 0)
    say_wrapped (out,
                 _ ("The mines total %d.  Flags known to be right mark %d, "
                    "which leaves %d."),
                 view->mines, given, view->mines - given);
  else
    say_wrapped (out,
                 _ ("The mines total %d.  X and flags known to be right mark "
                    "%d, which leaves %d."),
                 view->mines, given, view->mines - given);
}

static void
say_packing (FILE *out, struct view const *view, struct proof const *proof,
             char const *numbers)
{
  if (proof->number_count == 1)
    say_wrapped (out,
                 _ ("The %d at %s still needs %d, all that is left, and does "
                    "not touch (%d,%d)."),
                 view->faces[proof->numbers[0]], numbers, proof->needs[0],
                 ROW_COLUMN (&view->grid, proof->cell));
  if (proof->number_count <= 1)
    return;

  struct buffer sum;
  buffer_open (&sum);
  for (int i = 0; i < proof->number_count; i++)
    fprintf (sum.stream, i ? "+%d" : "%d", proof->needs[i]);
  say_wrapped (out, _ ("The numbers at %s share no hidden cell."), numbers);
  say_wrapped (
      out,
      _ ("They still need %s, all that is left, and do not touch (%d,%d)."),
      buffer_text (&sum), ROW_COLUMN (&view->grid, proof->cell));
  buffer_close (&sum);
}

static void
say_supposition (FILE *out, struct view const *view, struct proof const *proof,
                 char const *numbers)
{
  struct grid const *grid = &view->grid;
  int32_t const left = view->mines - proof->flagged - proof->shown;
  if (proof->number_count == 0)
    {
      say (out, _ ("That is as many as there are hidden cells."));
      return;
    }
  if (proof->mine)
    say_wrapped (
        out,
        _ ("Suppose (%d,%d) is safe, and fit mines to the numbers at %s."),
        ROW_COLUMN (grid, proof->cell), numbers);
  else
    say_wrapped (
        out,
        _ ("Suppose (%d,%d) is a mine, and fit mines to the numbers at %s."),
        ROW_COLUMN (grid, proof->cell), numbers);

  if (proof->kind == PROOF_CASES)
    say (
        out,
        _ ("Every way leaves one of those numbers with too many or too few."));
  else if (proof->kind == PROOF_TOO_MANY)
    say (out,
         _ ("Every way then needs at least %d mines in all, more than the %d "
            "left."),
         proof->limit, left);
  else if (proof->kind == PROOF_TOO_FEW)
    say (out,
         _ ("Even with a mine in each cell they do not touch, at most %d of "
            "the %d fit."),
         proof->limit, left);
  else
    say (out, _ ("No way places exactly the %d left."), left);
}

void
reasons_say (FILE *out, struct view const *view, struct proof const *proof)
{
  if (proof->kind == PROOF_UNEXPLAINED)
    say (out, _ ("The solver is certain of it, but found no short proof "
                 "within its budget."));
  for (int i = 0; i < proof->step_count; i++)
    say_step (out, view, &proof->steps[i], i + 1 == proof->step_count);
  if (proof->kind == PROOF_NONE || proof->kind == PROOF_UNEXPLAINED
      || proof->kind == PROOF_CHAIN)
    return;

  struct buffer list;
  if (proof->kind != PROOF_CASES)
    say_total (out, view, proof);
  else if (proof->given_count > 0)
    {
      bool const all_flags
          = count_flags (view, proof->givens, proof->given_count)
            == proof->given_count;
      char const *givens = list_cells (&list, view, proof->givens,
                                       proof->given_count, !all_flags);
      say_wrapped (out,
                   all_flags ? ngettext ("The flag at %s is right.",
                                         "The flags at %s are right.",
                                         proof->given_count)
                             : _ ("The known mines are %s."),
                   givens);
      buffer_close (&list);
    }
  char const *numbers
      = list_cells (&list, view, proof->numbers, proof->number_count, false);
  (proof->kind == PROOF_PACKING ? say_packing
                                : say_supposition) (out, view, proof, numbers);
  buffer_close (&list);
}

struct spotlight
reasons_spotlight (struct proof const *proof)
{
  struct spotlight spotlight
      = { .subject = proof->cell, .count = proof->number_count };
  for (int i = 0; i < proof->number_count; i++)
    spotlight.evidence[i] = proof->numbers[i];
  return spotlight;
}
