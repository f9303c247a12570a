/* A proof, in sentences.  A flag that it counts on is always called a flag. */

#include <config.h>

#include "text/reasons.h"

#include "common/message.h"
#include "text/list.h"
#include "text/say.h"
#include "text/step.h"

_Static_assert((int) MAX_EVIDENCE >= (int) MAX_PROOF_NUMBERS,
               "a spotlight holds every number of a proof");

void
reasons_say_total (FILE *out, struct view const *view,
                   struct proof const *proof)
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
  if (proof->mine)
    say (out, _ ("That is as many as there are hidden cells."));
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

/* Say a supposition that has too many cases to follow.  */
static void
say_unfollowed (FILE *out, struct view const *view, struct proof const *proof,
                char const *numbers)
{
  struct buffer givens;
  list_of_mines (&givens, view, proof, proof->givens, proof->given_count);
  if (proof->given_count > 0 && proof->pattern != PATTERN_COUNT)
    say_wrapped (out, _ ("The known mines are %s."), givens.text);
  buffer_close (&givens);
  say_wrapped (
      out,
      proof->mine
          ? _ ("Suppose (%d,%d) is safe, and fit mines to the numbers at %s.")
          : _ ("Suppose (%d,%d) is a mine, and fit mines to the numbers at "
               "%s."),
      ROW_COLUMN (&view->grid, proof->cell), numbers);
  say (out, _ ("Every way fails, but the cases are too many to show."));
}

/* Name the numbers of a 1-2-1 or 1-2-2-1, and the line of cells they face.  */
static void
say_run (FILE *out, struct view const *view, struct proof const *proof,
         char const *numbers)
{
  struct grid const *grid = &view->grid;
  bool const in_row = proof->numbers[1] - proof->numbers[0] == 1;
  int const line = (in_row ? grid_row : grid_column) (grid, proof->mirrored);
  char const *needs = pattern_name (proof->pattern);
  struct buffer givens;
  list_of_mines (&givens, view, proof, proof->givens, proof->given_count);
  if (proof->given_count == 0)
    say_wrapped (out,
                 in_row ? _ ("The numbers at %s need %s, all in row %d.")
                        : _ ("The numbers at %s need %s, all in column %d."),
                 numbers, needs, line);
  else
    say_wrapped (
        out,
        in_row ? _ ("Less %s, the numbers at %s need %s, all in row %d.")
               : _ ("Less %s, the numbers at %s need %s, all in column %d."),
        givens.text, numbers, needs, line);
  buffer_close (&givens);
}

static void
say_sight (FILE *out, struct view const *view, struct proof const *proof,
           char const *numbers)
{
  struct grid const *grid = &view->grid;
  struct cell_list const *shared = &proof->steps[0].subject;
  say_run (out, view, proof, numbers);
  say_wrapped (out,
               _ ("The first allows only 1 in (%d,%d) and (%d,%d), so the "
                  "second needs (%d,%d)."),
               ROW_COLUMN (grid, shared->cells[0]),
               ROW_COLUMN (grid, shared->cells[1]),
               ROW_COLUMN (grid, proof->steps[1].subject.cells[0]));
  say_wrapped (out,
               _ ("Likewise from the other end, (%d,%d) is a mine.  Those two "
                  "fill every number."),
               ROW_COLUMN (grid, proof->mirrored));
}

/* Say PROOF, with the mines left unless that was TOLD.  */
static void
say_proof (FILE *out, struct view const *view, struct proof const *proof,
           bool told)
{
  struct buffer numbers;
  list_of_cells (&numbers, &view->grid, proof->numbers, proof->number_count);
  if (proof->pattern == PATTERN_COUNT && !told)
    reasons_say_total (out, view, proof);
  if (proof->kind == PROOF_UNEXPLAINED)
    say (out, _ ("The solver is certain of it, but found no short proof "
                 "within its budget."));
  else if (proof->kind == PROOF_SIGHT)
    say_sight (out, view, proof, numbers.text);
  else if (proof->kind == PROOF_PACKING)
    say_packing (out, view, proof, numbers.text);
  else if (proof->kind == PROOF_SUPPOSITION && proof->step_count == 0)
    say_unfollowed (out, view, proof, numbers.text);
  else
    for (int i = 0; i < proof->step_count; i++)
      if (!proof->steps[i].repeated)
        step_say (out, view, proof, i);
  buffer_close (&numbers);
}

void
reasons_say (FILE *out, struct view const *view, struct proof const *proof)
{
  say_proof (out, view, proof, false);
}

void
reasons_say_after (FILE *out, struct view const *view,
                   struct proof const *proof, struct proof const *earlier)
{
  struct proof abridged = *proof;
  if (proof->kind == PROOF_NONE)
    return;
  if (proof_abridge (&abridged, earlier))
    say_proof (out, view, &abridged,
               earlier->pattern == PATTERN_COUNT
                   && earlier->flagged == proof->flagged);
  else
    say (out, _ ("The steps above show that too."));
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
reasons_say_also (FILE *out, struct view const *view,
                  struct proof const *proof)
{
  struct buffer safe;
  struct buffer mines;
  int32_t const mine_count
      = proof->also_mines.count + proof->also_mines.unlisted;
  list_settled (&safe, &view->grid, &proof->also_safe);
  list_settled (&mines, &view->grid, &proof->also_mines);
  if (safe.length > 0 && mine_count > 0)
    say_wrapped (out,
                 ngettext ("Also safe: %s.  A mine: %s.",
                           "Also safe: %s.  Mines: %s.", mine_count),
                 safe.text, mines.text);
  else if (safe.length > 0)
    say_wrapped (out, _ ("Also safe: %s."), safe.text);
  else if (mine_count > 0)
    say_wrapped (out,
                 ngettext ("Also a mine: %s.", "Also mines: %s.", mine_count),
                 mines.text);
  buffer_close (&safe);
  buffer_close (&mines);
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
