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

/* A step about the number INDEX of the proof.  Its subject is all the cells of
   that number that touch the cell NEIGHBOR too, or all if that is NO_CELL.  */
static struct proof_step
step_of (struct telling const *t, int index, cell_id neighbor)
{
  struct proof const *proof = t->proof;
  struct view const *view = t->diagram->view;
  struct proof_step step = { .kind = STEP_BOUND,
                             .bound = BOUND_AT_MOST,
                             .number = proof->numbers[index],
                             .need = proof->needs[index],
                             .mines = proof->needs[index] };
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const cell = step.number + view->grid.step[i];
      if (cells_include (proof->givens, proof->given_count, cell))
        list_push (&step.known, cell);
      else if (face_is_covered (view->faces[cell])
               && (neighbor == NO_CELL
                   || grid_adjacent (&view->grid, neighbor, cell)))
        list_push (&step.subject, cell);
    }
  return step;
}

/* Say that each number of the proof which has known mines needs fewer.  */
static void
tell_needs (struct telling *t)
{
  for (int n = 0; n < t->proof->number_count; n++)
    {
      struct proof_step const step = step_of (t, n, NO_CELL);
      if (step.known.count > 0)
        step_tell_need (t, &step);
    }
  tell_end_paragraph (t);
}

/* The number END of a 1-2-1 or 1-2-2-1 limits two cells of the 2 beside it, so
   the third is a mine.  That 2 may have been TOLD with the other end.  */
static void
tell_end (struct telling *t, int end, bool told)
{
  struct proof_step const two = step_of (t, end == 0 ? 1 : end - 1, NO_CELL);
  struct proof_step const one = step_of (t, end, two.number);
  if (!told)
    step_tell_share (t, &two);
  tell_end_paragraph (t);
  step_tell (t, &one);
  for (int i = 0; i < two.subject.count; i++)
    if (!list_has (&one.subject, two.subject.cells[i]))
      {
        struct cell_set const mine = { &two.subject.cells[i], 1 };
        names_settle (t->diagram, mine, true);
        tell (t, _ ("So the %d at (%d,%d) has its other mine at %s."),
              NUMBER_AT (t->diagram->view, two.number),
              names_of_touched (t->diagram, mine, NO_CELL));
      }
  tell_end_paragraph (t);
}

static void
tell_sight (struct telling *t)
{
  struct proof const *proof = t->proof;
  struct view const *view = t->diagram->view;
  int const last = proof->number_count - 1;
  /* Begin at the end that touches the proof's cell.  The other end then finds
     the mine that this one touches.  */
  int const first
      = grid_adjacent (&view->grid, proof->numbers[0], proof->cell) ? 0 : last;
  tell_end (t, first, false);
  tell_end (t, last - first, proof->pattern == PATTERN_1_2_1);
  if (proof->mine)
    return;
  tell (t, _ ("That gives the %d at (%d,%d) all its mines."),
        NUMBER_AT (view, proof->numbers[first]));
  tell_conclusion (t, (struct cell_set){ &proof->cell, 1 }, NO_CELL, false);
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
  struct cell_set const set = { &cell, 1 };
  names_suppose (t->diagram, set, mine);
  char const *name = names_of (t->diagram, set, NO_CELL);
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
tell_recalled (struct telling *t, struct cell_set safe)
{
  names_settle (t->diagram, safe, false);
  tell (t,
        ngettext ("As shown above, %s is safe.",
                  "As shown above, %s are safe.", safe.count),
        names_of_touched (t->diagram, safe, NO_CELL));
}

static void
tell_beyond (struct telling *t)
{
  struct proof const *proof = t->proof;
  tell (t,
        ngettext ("This follows from the number at %s.",
                  "This follows from the numbers at %s.", proof->number_count),
        telling_list (t, proof->numbers, proof->number_count));
  tell (t, ngettext (
               "To see the proof, also type the cells around that number.",
               "To see the proof, also type the cells around those numbers.",
               proof->number_count));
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
      else if (step->kind == STEP_RECALL)
        tell_recalled (t, set_of (&step->subject));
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
  else if (proof->kind == PROOF_BEYOND)
    tell_beyond (t);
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

/* Open BUFFER, and list in it the other MINES, or safe cells, of PROOF that
   are not yet TOLD.  Return how many they are.  */
static int32_t
list_settled (struct buffer *buffer, struct grid const *grid,
              struct proof const *proof, bool mines,
              struct diagram const *told)
{
  struct settled const *settled
      = mines ? &proof->also_mines : &proof->also_safe;
  cell_id cells[MAX_PROOF_CELLS];
  int count = 0;
  for (int i = 0; i < settled->count; i++)
    if (settled->cells[i] != proof->cell
        && !(told && names_has_settled (told, settled->cells[i], mines)))
      cells[count++] = settled->cells[i];

  buffer_open (buffer);
  struct list list = { buffer->stream, count + (settled->unlisted > 0), 0 };
  list_add_cells (&list, grid, cells, count);
  if (settled->unlisted > 0)
    /* TRANSLATORS: The last item of a list of cells; there are many.  */
    list_add (&list, _ ("all %d others that no number above touches"),
              settled->unlisted);
  buffer_text (buffer);
  return count + settled->unlisted;
}

void
argument_tell_also (FILE *out, struct grid const *grid,
                    struct proof const *proof, struct diagram const *told)
{
  struct buffer safe;
  struct buffer mines;
  struct telling line = { .out = out };
  list_settled (&safe, grid, proof, false, told);
  int32_t const mine_count = list_settled (&mines, grid, proof, true, told);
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
