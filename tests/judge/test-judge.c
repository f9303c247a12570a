/* The judge against the definition of its grades, and a move judged alone
   against the same move within its game.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "judge/hindsight.h"

static int graded[GRADES];

/* The grade of a guess on CELL by the definition, but for endless 50/50s. */
static enum grade
model_grade (struct view const *view, cell_id cell)
{
  struct grid const *grid = &view->grid;
  struct solver *solver = solver_new ();
  enum grade grade = GRADE_FORCED;
  CHECK (solver_solve (solver, view) == SOLUTION_EXACT);
  for (cell_id other = 0; other < grid_extent (grid); other++)
    if (face_is_covered (view->faces[other])
        && solver_chance (solver, other).safe && grade != GRADE_MISSED)
      grade
          = cell_distance (grid, other, cell) < 3 ? GRADE_MISSED : GRADE_EARLY;
  if (solver_chance (solver, cell).mine)
    grade = GRADE_BLUNDER;
  solver_free (solver);
  return grade;
}

static void
compare (void *context, struct judgement const *whole)
{
  graded[whole->grade] += whole->opens;
  if (whole->grade == GRADE_SAFE)
    return;
  struct hindsight *hindsight
      = hindsight_new (context, whole->index, whole->event);
  struct judgement const *alone = &hindsight->judgement;
  CHECK (alone->move == whole->move && alone->grade == whole->grade);
  CHECK (alone->cell == whole->cell && alone->midway == whole->midway);
  CHECK (fabs (alone->danger - whole->danger) < 1e-9);
  CHECK (alone->has_cost == whole->has_cost && alone->poor == whole->poor
         && fabs (alone->cost - whole->cost) < 1e-9);
  CHECK (fabs (alone->least - whole->least) < 1e-9);
  CHECK (whole->grade == GRADE_START || whole->endless_fifty_fifty
         || whole->grade == model_grade (&hindsight->seen, whole->cell));
  CHECK ((whole->grade == GRADE_BLUNDER) == hindsight->proof.mine);
  hindsight_free (hindsight);
}

/* COUNTS has the forced guesses without a cost, and those with one.  */
static void
count_costs (void *context, struct judgement const *judgement)
{
  int *counts = context;
  counts[judgement->has_cost] += judgement->grade == GRADE_FORCED;
  CHECK (judgement->has_cost || judgement->blast.mine == NO_CELL);
}

/* Of some sixty forced guesses, only the first and the fatal get a cost.  */
static void
check_cost_budget (void)
{
  struct grid const grid = grid_make (24, 30);
  struct match match = { .game = game_make (&grid, 80), .dealt = true };
  for (int32_t row = 2; row <= grid.rows; row += 3)
    for (int32_t column = 2; column <= grid.columns; column += 3)
      layout_toggle (&match.game.layout, grid_cell (&grid, row, column + 1));
  for (int32_t row = 2; row <= 17; row += 3)
    for (int32_t column = 2; column <= grid.columns; column += 3)
      match_apply (
          &match,
          (struct event){ EVENT_OPEN, { grid_cell (&grid, row, column) }, 0 },
          NULL);
  match_apply (&match,
               (struct event){ EVENT_OPEN, { grid_cell (&grid, 2, 3) }, 0 },
               NULL);
  int counts[2] = { 0 };
  judge_game (&match, DETAIL_COSTS, count_costs, counts);
  CHECK (match.game.status == GAME_LOST && counts[false] > 20
         && counts[true] > 3);
  match_free (&match);
}

int
main (void)
{
  check_cost_budget ();
  struct rng rng = rng_make (1);
  for (int i = 0; i < 400; i++)
    {
      struct match match
          = { .game = random_game (&rng, 9, 9, 25), .dealt = true };
      match_adopt (
          &match,
          (bool[RULES]){
              [RULE_ASSIST] = i % 3 == 0, [RULE_PRACTICE] = i % 5 == 0 });
      random_moves (&rng, &match, 60);
      judge_game (&match, DETAIL_NEEDS | DETAIL_COSTS, compare, &match);
      match_free (&match);
    }
  for (enum grade grade = 0; grade < GRADES; grade++)
    CHECK (graded[grade] >= 10);
  return 0;
}
