/* The example of each lesson is proved by its pattern, and shows its name.  */

#include <config.h>

#include "sentences.h"
#include "text/proof/lesson.h"
#include "text/proof/tip.h"

static void
check_lesson (struct solver *solver, enum pattern pattern)
{
  cell_id cell;
  struct view view = lesson_view (pattern, &cell);
  struct solved const solved = { &view, solver, solver_solve (solver, &view) };
  struct proof proof;
  CHECK (solved.solution == SOLUTION_EXACT);
  proof_of_cell (&proof, &solved, cell);
  CHECK (proof.kind != PROOF_NONE && proof.pattern == pattern && !proof.mine);

  /* The numbers of a 1-2 are a 1 and a 2, and so on.  */
  char const *name = pattern_name (pattern);
  int surplus = 0;
  for (int i = 0; i < proof.number_count; i++)
    surplus += view.faces[proof.numbers[i]];
  for (char const *digit = name; *digit; digit++)
    surplus -= c_isdigit (*digit) ? *digit - '0' : 0;
  CHECK (!c_isdigit (*name) || surplus == 0);

  struct diagram diagram = { .view = &view, .lettered = true };
  struct buffer text;
  buffer_open (&text);
  tip_say_reasons (text.stream, &diagram, &proof);
  check_sentences (buffer_text (&text), &diagram, solver, cell);
  buffer_close (&text);
  diagram_clear (&diagram);
  view_free (&view);
}

int
main (void)
{
  struct solver *solver = solver_new ();
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    check_lesson (solver, pattern);
  solver_free (solver);
  return 0;
}
