/* The solver against brute force, and on boards too large for that.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "lattice.h"
#include "solver/solver.h"

static struct brute_force brute;

static void
check_against_brute_force (struct solver *solver, struct view const *view)
{
  enum solution const solution = solver_solve (solver, view);
  CHECK (solution == (brute.count ? SOLUTION_EXACT : SOLUTION_IMPOSSIBLE));
  if (!brute.count)
    return;

  bool any_safe = false;
  bool any_uncertain = false;
  for (int i = 0; i < brute.size; i++)
    {
      int mined = 0;
      for (int j = 0; j < brute.count; j++)
        mined += brute.layouts[j] >> i & 1;
      struct chance const chance = solver_chance (solver, brute.cells[i]);
      CHECK (chance.safe == (mined == 0)
             && chance.mine == (mined == brute.count));
      CHECK (fabs (chance.risk - (double) mined / brute.count) < 1e-12);
      any_safe |= chance.safe;
      any_uncertain |= !chance.safe && !chance.mine;
    }

  CHECK (solver_has_safe_cell (solver) == any_safe);
  if (!any_safe)
    {
      cell_id const guess = solver_guess (solver, EFFORT_BEST);
      CHECK (any_uncertain ? face_is_covered (view->faces[guess])
                                 && !solver_chance (solver, guess).mine
                           : guess == NO_CELL);
    }
}

/* With no total, a cell is certain if it is the same whatever the total. */
static void
check_without_total (struct solver *solver, struct view view)
{
  unsigned ever_mined = 0;
  unsigned ever_safe = 0;
  bool possible = false;
  for (view.mines = brute.size; view.mines >= 0; view.mines--)
    {
      brute_list (&brute, &view, MAX_HIDDEN);
      possible |= brute.count > 0;
      for (int j = 0; j < brute.count; j++)
        {
          ever_mined |= brute.layouts[j];
          ever_safe |= ~(unsigned) brute.layouts[j];
        }
    }
  view.mines = NO_TOTAL;
  CHECK (solver_solve (solver, &view)
         == (possible ? SOLUTION_EXACT : SOLUTION_IMPOSSIBLE));
  for (int i = 0; possible && i < brute.size; i++)
    {
      struct chance const chance = solver_chance (solver, brute.cells[i]);
      CHECK (chance.safe == !(ever_mined >> i & 1));
      CHECK (chance.mine == !(ever_safe >> i & 1));
    }
}

/* Some positions get a random flag, and some a wrong number or total.  */
static void
check_small_positions (struct solver *solver, struct rng *rng)
{
  for (int i = 0; i < 6000; i++)
    {
      struct game game = random_game (rng, 5, 6, 45);
      open_at_random (&game, rng, rng_below (rng, 16));
      uint8_t *face = &game.view.faces[random_cell (rng, &game.view.grid)];
      if (!face_is_open (*face))
        *face = FACE_FLAG;
      else if (i % 4 == 0)
        *face = rng_below (rng, 5);
      if (i % 8 == 1)
        game.view.mines += rng_below (rng, 3);
      if (brute_list (&brute, &game.view, 13))
        check_against_brute_force (solver, &game.view);
      if (brute_list (&brute, &game.view, 9))
        check_without_total (solver, game.view);
      game_free (&game);
    }
}

/* By symmetry the odds of a long row are known however many layouts it has,
   far beyond a double's range.  */
static void
check_long_row (struct solver *solver, int32_t blocks, int32_t doubled,
                int32_t outside)
{
  struct view view = long_row (blocks, doubled, outside);
  struct grid const grid = view.grid;
  CHECK (solver_solve (solver, &view) == SOLUTION_EXACT);

  /* Each spare mine doubles a block or lies outside, all alike.  */
  struct chance const end = solver_chance (solver, grid_cell (&grid, 1, 1));
  struct chance const middle
      = solver_chance (solver, grid_cell (&grid, 1, 6 * blocks - 3));
  CHECK (fabs (end.risk - (double) doubled / (blocks + outside)) < 1e-10
         && fabs (end.risk + middle.risk - 1) < 1e-10);
  CHECK (end.safe == (doubled == 0) && middle.mine == end.safe
         && end.mine == (doubled == blocks + outside));
  if (outside)
    CHECK (
        fabs (solver_chance (solver, grid_cell (&grid, 1, grid.columns)).risk
              - end.risk)
        < 1e-10);
  view.mines = 2 * blocks - 1;
  CHECK (solver_solve (solver, &view) == SOLUTION_IMPOSSIBLE);
  view_free (&view);
}

/* What is certain must be true of the real layout, and the risks must add up
   to the total.  */
static void
check_sound (struct solver *solver, struct game const *game,
             enum solution expected)
{
  CHECK (solver_solve (solver, &game->view) == expected);
  double sum = 0;
  for (cell_id cell = 0; cell < grid_extent (&game->view.grid); cell++)
    if (face_is_covered (game->view.faces[cell]))
      {
        struct chance const chance = solver_chance (solver, cell);
        CHECK (layout_has_mine (&game->layout, cell) ? !chance.safe
                                                     : !chance.mine);
        CHECK (0 <= chance.risk && chance.risk <= 1);
        sum += chance.risk;
      }
  CHECK (fabs (sum / game->view.mines - 1) < 1e-9);
}

static void
check_lattice (struct solver *solver, struct rng *rng, int32_t side,
               int32_t step, enum solution expected)
{
  struct game game = lattice_game (rng, side, side, step);
  check_sound (solver, &game, expected);
  game_free (&game);
}

int
main (void)
{
  struct solver *solver = solver_new ();
  struct rng rng = rng_make (1);
  check_small_positions (solver, &rng);

  int32_t const spares[] = { 0, 1, 40, 750, 1499, 1500 };
  for (int i = 0; i < 6; i++)
    {
      check_long_row (solver, 1500, spares[i], 0);
      check_long_row (solver, 1000, spares[i], 500);
    }
  check_long_row (solver, 20, 9, 30);
  check_lattice (solver, &rng, 14, 2, SOLUTION_EXACT);
  check_lattice (solver, &rng, 300, 3, SOLUTION_EXACT);
  check_lattice (solver, &rng, 81, 2, SOLUTION_ESTIMATE);
  check_lattice (solver, &rng, 200, 2, SOLUTION_ESTIMATE);
  solver_free (solver);
  return 0;
}
