/* A proof, in sentences.  A flag that it counts on is always called a flag. */

#include <config.h>

#include "text/proof/argument.h"

#include <stdlib.h>

#include "common/message.h"
#include "formats/position/glyphs.h"
#include "text/list.h"
#include "text/proof/mine-count.h"
#include "text/proof/step.h"

/* Put the numbers of the proof in sight.  A flag beside them that it does not
   count on would mislead, so it is drawn as a hidden cell.  */
static void
show_numbers (struct telling *t)
{
  struct view const *view = t->diagram->view;
  for (int n = 0; n < t->proof->number_count; n++)
    {
      diagram_show (t->diagram, t->proof->numbers[n]);
      for (int i = 0; i < NEIGHBORS; i++)
        {
          cell_id const cell = t->proof->numbers[n] + view->grid.step[i];
          if (view->faces[cell] == FACE_FLAG && !telling_trusts_flag (t, cell))
            diagram_draw (t->diagram, cell, glyph_of (FACE_HIDDEN));
        }
    }
}

/* Say that each number of the proof which has known mines needs fewer.  */
static void
tell_needs (struct telling *t)
{
  struct view const *view = t->diagram->view;
  for (int n = 0; n < t->proof->number_count; n++)
    {
      struct proof_step step
          = { .number = t->proof->numbers[n], .need = t->proof->needs[n] };
      for (int i = 0; i < t->proof->given_count; i++)
        if (grid_adjacent (&view->grid, step.number, t->proof->givens[i]))
          list_push (&step.known, t->proof->givens[i]);
      if (step.known.count > 0)
        step_tell_need (t, &step);
    }
  tell_end_paragraph (t);
}

/* The cells that the proof's numbers settle as MINES, or as safe.  */
static struct settled
settled_by_sight (struct proof const *proof, bool mines)
{
  struct settled cells = mines ? proof->also_mines : proof->also_safe;
  if (proof->mine == mines)
    cells.cells[cells.count++] = proof->cell;
  qsort (cells.cells, cells.count, sizeof (cell_id), grid_compare_cells);
  return cells;
}

/* The name of the first or the LAST of the two MINES of a 1-2-1 or 1-2-2-1. */
static char const *
name_by_side (struct telling *t, cell_id const mines[2], bool last)
{
  struct grid const *grid = &t->diagram->view->grid;
  char const *name = names_of_touched (
      t->diagram, (struct cell_set){ &mines[last], 1 }, NO_CELL);
  if (!t->diagram->lettered)
    return name;
  return names_phrase (t->diagram,
                       grid_row (grid, mines[0]) == grid_row (grid, mines[1])
                           /* TRANSLATORS: One of two cells that show *.  */
                           ? last ? _ ("the right %s") : _ ("the left %s")
                           : last ? _ ("the lower %s") : _ ("the upper %s"),
                       name);
}

/* A 1-2 at the first end finds one mine, and that leads to the other.  */
static void
tell_sight (struct telling *t)
{
  struct proof const *proof = t->proof;
  struct view const *view = t->diagram->view;
  cell_id const *numbers = proof->numbers;
  int const last = proof->number_count - 1;
  tell_needs (t);
  if (proof->given_count == 0)
    /* TRANSLATORS: %s is 1-2-1 or 1-2-2-1.  */
    tell (t, _ ("The numbers from (%d,%d) to (%d,%d) read %s."),
          ROW_COLUMN (&view->grid, numbers[0]),
          ROW_COLUMN (&view->grid, numbers[last]),
          pattern_name (proof->pattern));
  else
    tell (t,
          proof->pattern == PATTERN_1_2_1
              ? _ ("So the numbers from (%d,%d) to (%d,%d) still need 1, 2 "
                   "and 1 mines.")
              : _ ("So the numbers from (%d,%d) to (%d,%d) still need 1, 2, 2 "
                   "and 1 mines."),
          ROW_COLUMN (&view->grid, numbers[0]),
          ROW_COLUMN (&view->grid, numbers[last]));
  tell_end_paragraph (t);

  struct settled cells = settled_by_sight (proof, true);
  names_settle (t->diagram, (struct cell_set){ cells.cells, cells.count },
                true);
  tell (t,
        view->faces[numbers[1]] == 2 ? _ (
            "The %d at (%d,%d) needs two mines, and has three cells left.")
                                     : _ ("The %d at (%d,%d) needs two more "
                                          "mines, and has three cells left."),
        NUMBER_AT (view, numbers[1]));
  tell (t,
        view->faces[numbers[0]] == 1
            ? _ ("Two of those cells also touch the %d at (%d,%d).")
            : _ ("Two of those cells also touch the %d at (%d,%d), which "
                 "needs only one more."),
        NUMBER_AT (view, numbers[0]));
  tell (
      t,
      _ ("So they hold at most one mine, and the third cell, %s, is a mine."),
      name_by_side (t, cells.cells, true));
  tell_end_paragraph (t);
  tell (t,
        _ ("The %d at (%d,%d) now has all its mines, so its other cells are "
           "safe."),
        NUMBER_AT (view, numbers[last]));
  tell_end_paragraph (t);
  tell (t,
        _ ("The %d at (%d,%d) now needs one more mine, which can only be %s."),
        NUMBER_AT (view, numbers[last - 1]),
        name_by_side (t, cells.cells, false));
  tell_end_paragraph (t);
  if (t->terse && proof->mine)
    return;
  cells = settled_by_sight (proof, false);
  tell (t, _ ("Those two mines satisfy all of these numbers."));
  tell_conclusion (t, (struct cell_set){ cells.cells, cells.count }, NO_CELL,
                   false);
}

/* Say that what was supposed has failed, so that CELL is a MINE, or safe.  */
static void
tell_refuted (struct telling *t, cell_id cell, bool mine)
{
  tell (t, _ ("That is impossible."));
  tell_conclusion (t, (struct cell_set){ &cell, 1 }, NO_CELL, mine);
}

static void
tell_supposing (struct telling *t, cell_id cell, bool mine)
{
  char const *name
      = names_of (t->diagram, (struct cell_set){ &cell, 1 }, NO_CELL);
  if (t->depth > 1)
    tell (t,
          mine ? _ ("Suppose also that %s were a mine.")
               : _ ("Suppose also that %s were safe."),
          name);
  else
    tell (t,
          mine ? _ ("Suppose that %s were a mine.")
               : _ ("Suppose that %s were safe."),
          name);
}

/* Tell a supposition that has too many cases to follow.  */
static void
tell_unfollowed (struct telling *t)
{
  struct proof const *proof = t->proof;
  tell_needs (t);
  tell_supposing (t, proof->cell, !proof->mine);
  tell (t, _ ("The numbers at %s could then not all be satisfied."),
        telling_list (t, proof->numbers, proof->number_count));
  tell (t, _ ("There are too many cases to show here."));
}

static void
tell_steps (struct telling *t)
{
  struct proof const *proof = t->proof;
  for (int i = 0; i < proof->step_count; i++)
    {
      struct proof_step const *step = &proof->steps[i];
      bool const mine = step->bound == BOUND_AT_LEAST;
      t->depth = step->depth;
      if (step->kind == STEP_SUPPOSE)
        tell_supposing (t, step->subject.cells[0], mine);
      else if (step->kind == STEP_CONCLUDE)
        tell_refuted (t, step->subject.cells[0], mine);
      else if (step->kind == STEP_MISCOUNT)
        mine_count_tell_miscount (t, i);
      else
        step_tell (t, step);
      tell_end_paragraph (t);
    }
  t->depth = 0;
  if (proof->kind == PROOF_SUPPOSITION)
    tell_refuted (t, proof->cell, proof->mine);
}

void
argument_tell (struct telling *t)
{
  struct proof const *proof = t->proof;
  if (proof->cell != NO_CELL)
    names_aim (t->diagram, proof->cell, proof->mine);
  show_numbers (t);
  if (proof->pattern == PATTERN_COUNT)
    mine_count_tell_total (t);
  if (proof->kind == PROOF_UNEXPLAINED)
    tell (t, _ ("The solver is certain of it, but found no proof that is "
                "short enough to show."));
  else if (proof->kind == PROOF_SIGHT)
    tell_sight (t);
  else if (proof->kind == PROOF_PACKING)
    mine_count_tell_packing (t);
  else if (proof->kind == PROOF_SUPPOSITION && proof->step_count == 0)
    tell_unfollowed (t);
  else
    tell_steps (t);
  tell_end_paragraph (t);
}

void
argument_tell_covered_flags (FILE *out, struct diagram const *diagram,
                             struct cell_set except)
{
  struct view const *view = diagram->view;
  VECTOR (cell_id) flags = { 0 };
  for (idx_t i = 0; i < diagram->marks.length; i++)
    {
      struct mark const *mark = &diagram->marks.items[i];
      if (mark->glyph && view->faces[mark->cell] == FACE_FLAG
          && !cells_include (except.cells, except.count, mark->cell))
        VECTOR_PUSH (flags, mark->cell);
    }
  struct buffer list;
  list_of_cells (&list, &view->grid, flags.items, (int) flags.length);
  if (flags.length > 0)
    {
      fprintf (out,
               ngettext ("The picture leaves out the flag at %s, which the "
                         "proof does not trust.",
                         "The picture leaves out the flags at %s, which the "
                         "proof does not trust.",
                         flags.length),
               list.text);
      putc ('\n', out);
    }
  buffer_close (&list);
  free (flags.items);
}

/* Open BUFFER, and return in it the cells of SETTLED.  */
static char const *
list_settled (struct buffer *buffer, struct grid const *grid,
              struct settled const *settled)
{
  buffer_open (buffer);
  struct list list
      = { buffer->stream, settled->count + (settled->unlisted > 0), 0 };
  list_add_cells (&list, grid, settled->cells, settled->count);
  if (settled->unlisted > 0)
    /* TRANSLATORS: The last item of a list of cells; there are many.  */
    list_add (&list, _ ("all %d others that no number above touches"),
              settled->unlisted);
  return buffer_text (buffer);
}

void
argument_tell_also (FILE *out, struct grid const *grid,
                    struct proof const *proof)
{
  struct buffer safe;
  struct buffer mines;
  struct telling line = { .out = out };
  int32_t const mine_count
      = proof->also_mines.count + proof->also_mines.unlisted;
  list_settled (&safe, grid, &proof->also_safe);
  list_settled (&mines, grid, &proof->also_mines);
  if (safe.length > 0 && mine_count > 0)
    tell (&line,
          ngettext ("Also safe: %s.  A mine: %s.",
                    "Also safe: %s.  Mines: %s.", mine_count),
          safe.text, mines.text);
  else if (safe.length > 0)
    tell (&line, _ ("Also safe: %s."), safe.text);
  else if (mine_count > 0)
    tell (&line, ngettext ("Also a mine: %s.", "Also mines: %s.", mine_count),
          mines.text);
  tell_end_paragraph (&line);
  buffer_close (&safe);
  buffer_close (&mines);
}
