/* test-blind [COUNT [LEVEL]]: no rule of thumb that ignores the numbers solves
   more than two in three of so many fresh drills of a subject.  They are of
   that LEVEL, or else of all.  A guesser may also know the risks.  */

#include <config.h>

#include "../check.h"
#include "drill/drill.h"

/* A rule names the first hidden cell with the least, or the most, of one of
   these.  */
enum feature
{
  FEATURE_NUMBERS, /* Around it, whatever they show.  */
  FEATURE_HIDDEN,
  FEATURE_FLAGS,
  FEATURE_WALLS,
  FEATURE_PLACE, /* In reading order.  */
  FEATURES
};

/* A rule is a feature times WAYS, plus some of the others.  */
enum
{
  MOST = 1,
  BESIDE_NUMBER = 2,
  CALLS_MINE = 4,
  AMONG_SAFEST = CALLS_MINE, /* In guessing, instead of that.  */
  WAYS = 8,
  RULES_OF_THUMB = FEATURES * WAYS,
  QUICK_COUNT = 45
};

static int
measure (struct view const *view, cell_id cell, enum feature feature)
{
  int const hidden = view_count_around (view, cell, FACE_HIDDEN);
  int const flags = view_count_around (view, cell, FACE_FLAG);
  int const walls = view_count_around (view, cell, FACE_BORDER);
  return (int[]){ NEIGHBORS - hidden - flags - walls, hidden, flags, walls,
                  cell }[feature];
}

/* DILEMMA is null unless the drill is in guessing.  */
static cell_id
choose (struct view const *view, int rule, struct dilemma const *dilemma)
{
  cell_id chosen = NO_CELL;
  int best = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    {
      if (view->faces[cell] != FACE_HIDDEN
          || (rule & BESIDE_NUMBER && !view_touches_number (view, cell))
          || (dilemma && rule & AMONG_SAFEST
              && dilemma_at (dilemma, cell)->mined > dilemma->least_mined))
        continue;
      int const value
          = measure (view, cell, rule / WAYS) * (rule & MOST ? 1 : -1);
      if (chosen == NO_CELL || value > best)
        {
          chosen = cell;
          best = value;
        }
    }
  return chosen;
}

/* Count in SOLVED_BY each rule that solves DRILL.  */
static void
try_rules (struct drill const *drill, int solved_by[RULES_OF_THUMB])
{
  struct solved solved = { .view = &drill->view, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, solved.view);
  struct proof tip;
  proof_of_cell (&tip, &solved, drill->near);
  for (int rule = 0; rule < RULES_OF_THUMB; rule++)
    {
      struct claim claim = { .cell = choose (solved.view, rule, NULL),
                             .mine = rule & CALLS_MINE };
      if (drill_judge (&solved, claim.cell, claim.mine) != ANSWER_RIGHT)
        continue;
      drill_assess (&claim, drill, &solved, &tip);
      solved_by[rule] += claim.credit == CREDIT_SOLVED;
    }
  solver_free (solved.solver);
}

/* Likewise in guessing.  Return the chance that a random safest cell does.  */
static double
try_guesses (struct drill const *drill, int solved_by[RULES_OF_THUMB])
{
  struct solved solved = { .view = &drill->view, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, solved.view);
  struct dilemma dilemma;
  CHECK (dilemma_study (&dilemma, &solved, MAX_DILEMMA_LAYOUTS));
  for (int rule = 0; rule < RULES_OF_THUMB; rule++)
    {
      cell_id const cell = choose (solved.view, rule, &dilemma);
      solved_by[rule]
          += cell != NO_CELL
             && dilemma_at (&dilemma, cell)->won == dilemma.most_won;
    }
  int safest = 0;
  int best = 0;
  for (int i = 0; i < dilemma.size; i++)
    if (dilemma.alternatives[i].mined == dilemma.least_mined)
      {
        safest++;
        best += dilemma.alternatives[i].won == dilemma.most_won;
      }
  solver_free (solved.solver);
  return best / (double) safest;
}

static int
best_rule (int const solved_by[RULES_OF_THUMB])
{
  int best = 0;
  for (int rule = 0; rule < RULES_OF_THUMB; rule++)
    best = solved_by[rule] > solved_by[best] ? rule : best;
  return best;
}

int
main (int argc, char **argv)
{
  int const count = argc > 1 ? (int) strtol (argv[1], NULL, 10) : QUICK_COUNT;
  int const level = argc > 2 ? (int) strtol (argv[2], NULL, 10) : -1;
  double by_safest = 0;
  for (enum subject subject = subject_of (PATTERN_1_1); subject < SUBJECTS;
       subject++)
    {
      int solved_by[RULES_OF_THUMB] = { 0 };
      for (int seed = 0; seed < count; seed++)
        {
          struct drill drill = drill_make (
              subject, level < 0 ? seed % DRILL_LEVELS : level, seed);
          if (subject == SUBJECT_GUESS)
            by_safest += try_guesses (&drill, solved_by);
          else
            try_rules (&drill, solved_by);
          drill_free (&drill);
        }
      int const best = best_rule (solved_by);
      printf ("%s: way %d of feature %d solves %d of %d\n",
              subject_name (subject), best % WAYS, best / WAYS,
              solved_by[best], count);
      CHECK (0 < solved_by[best] && 3 * solved_by[best] <= 2 * count);
    }
  printf ("guess: a random safest cell solves %.0f of %d\n", by_safest, count);
  CHECK (0 < by_safest && 3 * by_safest <= 2 * count);
  return 0;
}
