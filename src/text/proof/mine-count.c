/* The parts of a proof that count the mines of the whole board.  */

#include <config.h>

#include "text/proof/mine-count.h"

#include <stdlib.h>

#include "common/message.h"
#include "text/board/excerpt.h"
#include "text/proof/step.h"

void
mine_count_tell_total (struct telling *t)
{
  struct view const *view = t->diagram->view;
  int32_t const left = proof_mines_left (t->proof, view);
  int32_t const given = view->mines - left;
  int32_t flags = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    flags += view->faces[cell] == FACE_FLAG;
  /* The reader can count the flags of a board that fits one picture.  */
  if (view->grid.rows <= EXCERPT_ROWS && view->grid.columns <= EXCERPT_COLUMNS)
    {
      diagram_draw (t->diagram, grid_cell (&view->grid, 1, 1), 0);
      diagram_draw (
          t->diagram,
          grid_cell (&view->grid, view->grid.rows, view->grid.columns), 0);
    }

  tell (t,
        ngettext ("The board has %d mine in total.",
                  "The board has %d mines in total.", view->mines),
        view->mines);
  if (given > 0 && t->proof->shown > 0)
    tell (
        t,
        ngettext (
            "The X cells and the flags that are certainly right mark %d mine.",
            "The X cells and the flags that are certainly right mark %d "
            "mines.",
            given),
        given);
  else if (given > 0)
    tell (t,
          flags == given
              ? ngettext ("Flags mark %d mine.", "Flags mark %d mines.", given)
              : ngettext ("The flags that are certainly right mark %d mine.",
                          "The flags that are certainly right mark %d mines.",
                          given),
          given);
  if (left == 0)
    tell (t, _ ("No mine is left."));
  else if (given > 0)
    tell (t, ngettext ("That leaves %d mine.", "That leaves %d mines.", left),
          left);
  tell_end_paragraph (t);
}

/* Say where NUMBER has the NEED mines that it lacks before the step INDEX.  */
static void
tell_share (struct telling *t, int index, cell_id number, int need)
{
  struct view const *view = t->diagram->view;
  struct proof_step step = {
    .kind = STEP_SETTLE, .bound = BOUND_AT_MOST, .number = number, .need = need
  };
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const cell = number + view->grid.step[i];
      enum belief const belief
          = proof_belief (t->proof, index, t->depth, cell);
      if (belief == BELIEF_MINE || view->faces[cell] == FACE_MINE
          || telling_trusts_flag (t, cell))
        list_push (&step.known, cell);
      else if (belief == BELIEF_NONE && face_is_covered (view->faces[cell]))
        list_push (&step.subject, cell);
    }
  (need == 0 ? step_tell : step_tell_share) (t, &step);
  tell_end_paragraph (t);
}

void
mine_count_tell_packing (struct telling *t)
{
  struct proof const *proof = t->proof;
  struct settled const *also
      = proof->mine ? &proof->also_mines : &proof->also_safe;
  int32_t const left = proof_mines_left (proof, t->diagram->view);
  for (int i = 0; i < proof->number_count; i++)
    tell_share (t, 0, proof->numbers[i], proof->needs[i]);
  if (proof->mine)
    tell (t, _ ("The board has just as many hidden cells."));
  else if (proof->number_count > 0)
    tell (t,
          ngettext ("That is the last mine, so no other cell has one.",
                    "Those are the last %d mines, so no other cell has one.",
                    left),
          left);

  struct settled rest = { 1, { proof->cell }, 0 };
  for (int i = 0; i < also->count; i++)
    {
      bool touched = false;
      for (int n = 0; n < proof->number_count; n++)
        touched |= grid_adjacent (&t->diagram->view->grid, proof->numbers[n],
                                  also->cells[i]);
      if (!touched)
        rest.cells[rest.count++] = also->cells[i];
    }
  qsort (rest.cells, rest.count, sizeof (cell_id), grid_compare_cells);
  tell_conclusion (t, (struct cell_set){ rest.cells, rest.count }, NO_CELL,
                   proof->mine);
}

/* Name the mines that the steps before INDEX have placed.  Return how many. */
static int
tell_placed (struct telling *t, int index)
{
  struct settled placed = { 0 };
  for (int s = 0; s < index; s++)
    for (int i = 0; i < t->proof->steps[s].subject.count; i++)
      {
        cell_id const cell = t->proof->steps[s].subject.cells[i];
        if (proof_belief (t->proof, index, t->depth, cell) == BELIEF_MINE
            && !cells_include (placed.cells, placed.count, cell))
          placed.cells[placed.count++] = cell;
      }
  if (placed.count > 0)
    tell (t,
          ngettext ("So far, %d mine would be placed: %s.",
                    "So far, %d mines would be placed: %s.", placed.count),
          placed.count,
          names_of (t->diagram,
                    (struct cell_set){ placed.cells, placed.count }, NO_CELL));
  tell_end_paragraph (t);
  return placed.count;
}

static void
tell_untouched (struct telling *t, struct miscount const *count)
{
  int32_t const cells = count->untouched;
  if (cells == 0)
    tell (t, _ ("No other cell is left for a mine."));
  else if (cells <= FEW_UNTOUCHED)
    tell (
        t,
        ngettext (
            "The only other cell for a mine is %s, which can hold %d mine.",
            "The only other cells for a mine are %s, which can hold %d mines.",
            cells),
        names_of (t->diagram, (struct cell_set){ count->others, cells },
                  NO_CELL),
        cells);
  else
    tell (t, /* TRANSLATORS: There are more than 12.  */
          _ ("The other hidden cells of the board can hold at most %d mines."),
          cells);
  tell_end_paragraph (t);
}

/* A sum that is being written out, without the terms that are zero.  */
struct sum
{
  int32_t total;
  int terms;
  char const *text;
};

static void
add_term (struct diagram *diagram, struct sum *sum, int32_t term)
{
  if (term == 0)
    return;
  sum->total += term;
  sum->text = sum->terms++ == 0
                  ? names_phrase (diagram, "%d", term)
                  : names_phrase (diagram, "%s + %d", sum->text, term);
}

void
mine_count_tell_miscount (struct telling *t, int index)
{
  struct proof_step const *step = &t->proof->steps[index];
  struct miscount const *count = &step->count;
  bool const too_few = step->bound == BOUND_AT_LEAST;
  struct sum sum = { .text = "0" };
  /* Numbers that add nothing come first, to keep the terms together.  */
  for (int i = 0; i < count->number_count; i++)
    if (count->needs[i] == 0)
      tell_share (t, index, count->numbers[i], 0);
  add_term (t->diagram, &sum, tell_placed (t, index));
  for (int i = 0; i < count->number_count; i++)
    if (count->needs[i] > 0)
      {
        tell_share (t, index, count->numbers[i], count->needs[i]);
        add_term (t->diagram, &sum, count->needs[i]);
      }
  if (too_few)
    tell_untouched (t, count);
  add_term (t->diagram, &sum, count->untouched);
  if (sum.terms > 1)
    sum.text = names_phrase (t->diagram, "%s = %d", sum.text, sum.total);
  tell (t,
        too_few
            /* TRANSLATORS: %s is a number, or a sum such as 1 + 2 = 3.  */
            ? ngettext (
                "That makes at most %s mine, but the board has %d left.",
                "That makes at most %s mines, but the board has %d left.",
                sum.total)
            : ngettext ("That makes %s mine, but the board has only %d left.",
                        "That makes %s mines, but the board has only %d left.",
                        sum.total),
        sum.text, proof_mines_left (t->proof, t->diagram->view));
}
