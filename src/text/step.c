/* One step of a proof, as a sentence.

   Nearly every one says what a number needs, and then what follows from that.
   A step under a second supposition is set off by a bar, and so on.  */

#include <config.h>

#include "text/step.h"

#include "common/message.h"
#include "text/list.h"
#include "text/say.h"

/* A step, with its parts as text.  */
struct phrases
{
  struct proof_step const *step;
  int value, row, column; /* Of its number.  */
  bool plain;             /* It counts on no settled cell.  */
  bool last;              /* It settles the cell that the headline named.  */
  bool all_flags;         /* Its known mines are, so KNOWN does not say it.  */
  char const *subject, *known, *elsewhere;
  char const *who;   /* The number, with the settled cells around it.  */
  char const *where; /* The cells of the bounds that it uses.  */
};

#define NUMBER(phrases) (phrases)->value, (phrases)->row, (phrases)->column

static void
write_lower_bound (FILE *out, struct phrases const *p)
{
  struct proof_step const *step = p->step;
  if (step->shared.count == 0 && step->elsewhere.count == 0)
    /* TRANSLATORS: Here and below, the first %s is "The 2 at (3,4)" or the
       like.  The lists after it are of cells.  */
    fprintf (out, _ ("%s needs %d among %s."), p->who, step->need, p->subject);
  else if (step->shared.count == 0)
    fprintf (out, _ ("%s needs %d: at most %d in %s, so at least %d in %s."),
             p->who, step->need, step->elsewhere.count, p->elsewhere,
             step->mines, p->subject);
  else if (step->elsewhere.count == 0)
    /* TRANSLATORS: Here and below, the %s after "at most %d" or "at least %d"
       may be "there" or "in (1,2) and (1,3)".  */
    fprintf (out, _ ("%s needs %d: at most %d %s, so at least %d in %s."),
             p->who, step->need, step->handed, p->where, step->mines,
             p->subject);
  else
    fprintf (
        out,
        _ ("%s needs %d: at most %d %s and %d in %s, so at least %d in %s."),
        p->who, step->need, step->handed, p->where, step->elsewhere.count,
        p->elsewhere, step->mines, p->subject);
}

static void
write_upper_bound (FILE *out, struct phrases const *p)
{
  struct proof_step const *step = p->step;
  if (step->shared.count == 0)
    fprintf (out, _ ("%s needs %d, so it allows at most %d in %s."), p->who,
             step->need, step->mines, p->subject);
  else
    fprintf (out, _ ("%s needs %d: at least %d %s, so at most %d in %s."),
             p->who, step->need, step->handed, p->where, step->mines,
             p->subject);
}

static void
write_mines (FILE *out, struct phrases const *p)
{
  struct proof_step const *step = p->step;
  int const cells = step->subject.count;
  if (step->shared.count > 0)
    fprintf (out,
             ngettext ("%s needs %d: at most %d %s, so %s is a mine.",
                       "%s needs %d: at most %d %s, so %s are mines.", cells),
             p->who, step->need, step->handed, p->where, p->subject);
  else if (p->plain && p->value == 1)
    fprintf (out,
             _ ("The %d at (%d,%d) touches only one unopened cell, so %s is a "
                "mine."),
             NUMBER (p), p->subject);
  else if (p->plain)
    fprintf (
        out,
        ngettext ("The %d at (%d,%d) has no cell to spare, so %s is a mine.",
                  "The %d at (%d,%d) has no cell to spare, so %s are mines.",
                  cells),
        NUMBER (p), p->subject);
  else
    fprintf (out,
             ngettext ("%s has no cell to spare, so %s is a mine.",
                       "%s has no cell to spare, so %s are mines.", cells),
             p->who, p->subject);
}

static void
write_safe (FILE *out, struct phrases const *p)
{
  struct proof_step const *step = p->step;
  int const cells = step->subject.count;
  if (step->shared.count > 0)
    fprintf (out,
             ngettext ("%s needs %d and gets that %s, so %s is safe.",
                       "%s needs %d and gets that %s, so %s are safe.", cells),
             p->who, step->need, p->where, p->subject);
  else if (p->value == 0)
    fprintf (out,
             _ ("The blank at (%d,%d) has no mine around it, so none at %s."),
             p->row, p->column, p->subject);
  else if (!p->last)
    fprintf (out,
             ngettext ("With %s, the %d at (%d,%d) is full, so %s is safe.",
                       "With %s, the %d at (%d,%d) is full, so %s are safe.",
                       cells),
             p->known, NUMBER (p), p->subject);
  else if (p->all_flags)
    fprintf (out,
             ngettext ("The %d at (%d,%d) has its mine: the flag at %s.",
                       "The %d at (%d,%d) has its mines: flags %s.", p->value),
             NUMBER (p), p->known);
  else
    fprintf (out,
             ngettext ("The %d at (%d,%d) has its mine at %s.",
                       "The %d at (%d,%d) has its mines: %s.", p->value),
             NUMBER (p), p->known);
}

static void
write_break (FILE *out, struct phrases const *p)
{
  struct proof_step const *step = p->step;
  int const room = step->elsewhere.count;
  if (step->bound == BOUND_AT_MOST && step->shared.count == 0)
    fprintf (out, _ ("But then the %d at (%d,%d) has too many: %s."),
             NUMBER (p), p->known);
  else if (step->bound == BOUND_AT_MOST)
    fprintf (out, _ ("%s needs %d, but gets at least %d %s: too many."),
             p->who, step->need, step->handed, p->where);
  else if (step->shared.count == 0 && room == 0)
    fprintf (out, _ ("%s needs %d, but has no cell left: too few."), p->who,
             step->need);
  else if (step->shared.count == 0)
    fprintf (out, _ ("%s needs %d, but has only %s left: too few."), p->who,
             step->need, p->elsewhere);
  else if (room == 0)
    fprintf (out, _ ("%s needs %d, but gets at most %d %s: too few."), p->who,
             step->need, step->handed, p->where);
  else
    fprintf (out,
             _ ("%s needs %d, but gets at most %d %s and %d in %s: too few."),
             p->who, step->need, step->handed, p->where, room, p->elsewhere);
}

/* Open BUFFER, and return in it the WHO of P.  */
static char const *
name_number (struct buffer *buffer, struct grid const *grid,
             struct phrases const *p)
{
  struct cell_list const *cleared = &p->step->cleared;
  struct buffer list;
  char const *safe
      = list_of_cells (&list, grid, cleared->cells, cleared->count);
  buffer_open (buffer);
  if (p->plain)
    /* TRANSLATORS: This and the next three begin a sentence that goes on
       "needs 2".  */
    fprintf (buffer->stream, _ ("The %d at (%d,%d)"), NUMBER (p));
  else if (cleared->count == 0)
    fprintf (buffer->stream, _ ("Less %s, the %d at (%d,%d)"), p->known,
             NUMBER (p));
  else if (p->step->known.count == 0)
    fprintf (buffer->stream, _ ("With %s safe, the %d at (%d,%d)"), safe,
             NUMBER (p));
  else
    fprintf (buffer->stream,
             _ ("With %s safe, and less %s, the %d at (%d,%d)"), safe,
             p->known, NUMBER (p));
  buffer_close (&list);
  return buffer_text (buffer);
}

/* Likewise for the WHERE of STEP.  The last bound that it uses is the step
   before it.  */
static char const *
name_shared (struct buffer *buffer, struct grid const *grid,
             struct proof_step const *step)
{
  struct cell_list const *shared = &step->shared;
  struct buffer list;
  buffer_open (buffer);
  list_of_cells (&list, grid, shared->cells, shared->count);
  if (shared->count > 0 && !step[-1].repeated
      && step[-1].subject.count == shared->count)
    /* TRANSLATORS: In the cells that the line before ended with.  */
    fputs (_ ("there"), buffer->stream);
  else
    /* TRANSLATORS: In this list of cells.  */
    fprintf (buffer->stream, _ ("in %s"), list.text);
  buffer_close (&list);
  return buffer_text (buffer);
}

static void
write_number_step (FILE *out, struct view const *view,
                   struct proof const *proof, struct proof_step const *step)
{
  struct grid const *grid = &view->grid;
  struct cell_list const *known = &step->known;
  struct buffer parts[5];
  struct phrases p = { .step = step,
                       .value = view->faces[step->number],
                       .row = grid_row (grid, step->number),
                       .column = grid_column (grid, step->number),
                       .plain = known->count + step->cleared.count == 0,
                       .last = step == &proof->steps[proof->step_count - 1] };
  p.all_flags = p.last && step->kind == STEP_SETTLE
                && step->bound == BOUND_AT_MOST && step->shared.count == 0
                && list_count_flags (view, proof, known->cells, known->count)
                       == known->count;
  p.known = p.all_flags
                ? list_of_cells (&parts[0], grid, known->cells, known->count)
                : list_of_mines (&parts[0], view, proof, known->cells,
                                 known->count);
  p.subject = list_of_cells (&parts[1], grid, step->subject.cells,
                             step->subject.count);
  p.elsewhere = list_of_cells (&parts[2], grid, step->elsewhere.cells,
                               step->elsewhere.count);
  p.who = name_number (&parts[3], grid, &p);
  p.where = name_shared (&parts[4], grid, step);

  bool const at_least = step->bound == BOUND_AT_LEAST;
  if (step->kind == STEP_BREAK)
    write_break (out, &p);
  else if (step->kind == STEP_SETTLE)
    (at_least ? write_mines : write_safe) (out, &p);
  else
    (at_least ? write_lower_bound : write_upper_bound) (out, &p);
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
    buffer_close (&parts[i]);
}

static void
write_assumption (FILE *out, struct grid const *grid,
                  struct proof_step const *step)
{
  bool const mine = step->bound == BOUND_AT_LEAST;
  cell_id const cell = step->subject.cells[0];
  if (step->kind == STEP_CONCLUDE)
    fprintf (out,
             mine ? _ ("So (%d,%d) would have to be a mine.")
                  : _ ("So (%d,%d) would have to be safe."),
             ROW_COLUMN (grid, cell));
  else if (step->depth > 1)
    fprintf (out,
             mine ? _ ("Suppose too that (%d,%d) is a mine.")
                  : _ ("Suppose too that (%d,%d) is safe."),
             ROW_COLUMN (grid, cell));
  else
    fprintf (out,
             mine ? _ ("Suppose (%d,%d) is a mine.")
                  : _ ("Suppose (%d,%d) is safe."),
             ROW_COLUMN (grid, cell));
}

/* Write what the numbers of COUNT need, if it has any, and return the sum.  */
static int
write_sum (FILE *out, struct view const *view, struct miscount const *count)
{
  struct buffer numbers;
  struct buffer terms;
  int sum = 0;
  list_of_cells (&numbers, &view->grid, count->numbers, count->number_count);
  buffer_open (&terms);
  for (int i = 0; i < count->number_count; i++)
    {
      fprintf (terms.stream, i ? "+%d" : "%d", count->needs[i]);
      sum += count->needs[i];
    }
  if (count->number_count == 1)
    fprintf (out, _ ("The %d at %s still needs %d."),
             view->faces[count->numbers[0]], numbers.text, sum);
  else if (count->number_count > 1)
    fprintf (
        out,
        _ ("The numbers at %s share no cell that is left, and still need %s."),
        numbers.text, buffer_text (&terms));
  buffer_close (&numbers);
  buffer_close (&terms);
  return sum;
}

static void
write_miscount (FILE *out, struct proof_step const *step, int sum,
                int32_t left)
{
  struct miscount const *count = &step->count;
  int32_t const most = count->placed + sum + count->untouched;
  if (step->bound == BOUND_AT_MOST && count->number_count == 0)
    fprintf (out, _ ("That places %d, with only %d left: too many."),
             count->placed, left);
  else if (step->bound == BOUND_AT_MOST)
    fprintf (out,
             _ ("With %d placed above, that makes %d, with only %d left: too "
                "many."),
             count->placed, count->placed + sum, left);
  else if (count->untouched == 0)
    fprintf (out,
             _ ("With %d placed above and no other cell, that makes %d of the "
                "%d left: too few."),
             count->placed, most, left);
  else
    fprintf (out,
             ngettext ("With %d placed above and %d other cell, at most %d of "
                       "the %d left fit: too few.",
                       "With %d placed above and %d other cells, at most %d "
                       "of the %d left fit: too few.",
                       count->untouched),
             count->placed, count->untouched, most, left);
}

/* Begin LINE as one of STEP.  */
static FILE *
begin_line (struct buffer *line, struct proof_step const *step)
{
  buffer_open (line);
  for (int depth = 1; depth < step->depth; depth++)
    fputs ("| ", line->stream);
  return line->stream;
}

void
step_say (FILE *out, struct view const *view, struct proof const *proof,
          int index)
{
  struct proof_step const *step = &proof->steps[index];
  struct buffer line;
  begin_line (&line, step);
  if (step->kind == STEP_MISCOUNT)
    {
      int const sum = write_sum (line.stream, view, &step->count);
      if (step->count.number_count > 0)
        say_wrapped (out, "%s", buffer_text (&line));
      buffer_close (&line);
      write_miscount (begin_line (&line, step), step, sum,
                      view->mines - proof->flagged - proof->shown);
    }
  else if (step->number == NO_CELL)
    write_assumption (line.stream, &view->grid, step);
  else
    write_number_step (line.stream, view, proof, step);
  say_wrapped (out, "%s", buffer_text (&line));
  buffer_close (&line);
}
