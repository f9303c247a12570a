/* The solver against brute force, and on boards too large for that.  */

#include <config.h>

#include <math.h>
#include <string.h>

#include "../boards.h"
#include "../check.h"
#include "solver/solver.h"

static struct brute_force brute;
static int reasons[REASON_EVERY_LAYOUT + 1];

/* For each way to fill the hidden cells, whatever the total, a bit for each
   cell whose number it fits.  */
static uint64_t fits[1 << MAX_HIDDEN];

static uint64_t
bit (cell_id cell)
{
  return UINT64_C (1) << cell;
}

/* The hidden cells that the NUMBERS alone prove safe.  */
static unsigned
safe_by (uint64_t numbers)
{
  unsigned safe = (1U << brute.size) - 1;
  for (unsigned layout = 0; layout < 1U << brute.size; layout++)
    if ((fits[layout] & numbers) == numbers)
      safe &= ~layout;
  return safe;
}

/* What PROOF cites must prove its cell, and no fewer numbers may prove any. */
static void
check_reason (struct view const *view, struct hint const *proof)
{
  uint64_t numbers = 0;
  uint64_t granted = 0;
  memset (fits, 0, sizeof *fits << brute.size);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_open (view->faces[cell]))
      {
        numbers |= bit (cell);
        if (brute_number (&brute, UINT16_MAX, cell) == view->faces[cell])
          granted |= bit (cell);
        for (unsigned layout = 0; layout < 1U << brute.size; layout++)
          if (brute_number (&brute, layout, cell) == view->faces[cell])
            fits[layout] |= bit (cell);
      }

  uint64_t const cited
      = proof->reason >= REASON_MINE_COUNT
            ? numbers
            : numbers
                  & (granted | bit (proof->clue) | bit (proof->pair[0])
                     | bit (proof->pair[1]));
  for (int i = 0; i < brute.size; i++)
    if (brute.cells[i] == proof->safe)
      CHECK ((safe_by (cited) >> i & 1)
             == (proof->reason != REASON_MINE_COUNT));

  for (cell_id a = 0; a < 64 && proof->reason > REASON_ONE_NUMBER; a++)
    for (cell_id b = a;
         b < 64 && (b == a || proof->reason > REASON_TWO_NUMBERS); b++)
      if (numbers & bit (a) && numbers & bit (b))
        CHECK (!safe_by (granted | bit (a) | bit (b)));
}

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

  struct hint const proof = solver_proof (solver, view);
  reasons[proof.reason]++;
  CHECK (solver_has_safe_cell (solver) == any_safe
         && (proof.reason != REASON_NONE) == any_safe);
  if (any_safe)
    CHECK (face_is_covered (view->faces[proof.safe])
           && solver_chance (solver, proof.safe).safe);
  if (any_safe)
    check_reason (view, &proof);
  if (!any_safe)
    {
      cell_id const guess = solver_guess (solver, EFFORT_BEST);
      CHECK (any_uncertain ? face_is_covered (view->faces[guess])
                                 && !solver_chance (solver, guess).mine
                           : guess == NO_CELL);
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
      game_free (&game);
    }
  for (enum reason reason = REASON_NONE; reason <= REASON_EVERY_LAYOUT;
       reason++)
    CHECK (reasons[reason] > 0);
}

/* A row that repeats "? 1 ? 1 ? X", whose three hidden cells hold one mine in
   the middle or two at the ends, and then OUTSIDE cells.  By symmetry the
   odds are known however many there are, far beyond a double's range.  */
static void
check_long_row (struct solver *solver, int32_t blocks, int32_t doubled,
                int32_t outside)
{
  static uint8_t const block[]
      = { FACE_HIDDEN, 1, FACE_HIDDEN, 1, FACE_HIDDEN, FACE_MINE };
  struct grid const grid = grid_make (1, 6 * blocks + outside);
  struct view view = view_make (&grid, 2 * blocks + doubled);
  for (int32_t i = 0; i < blocks; i++)
    memcpy (&view.faces[grid_cell (&grid, 1, 1 + 6 * i)], block, sizeof block);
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

/* What is certain must be true of the real layout, and exact risks must add up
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
  CHECK (fabs (sum / game->view.mines - 1)
         < (expected == SOLUTION_EXACT ? 1e-9 : 0.02));
}

/* Show the number of every STEPth cell both ways.  */
static void
check_lattice (struct solver *solver, struct rng *rng, int32_t side,
               int32_t step, enum solution expected)
{
  struct grid const grid = grid_make (side, side);
  struct game game = game_make (&grid, side * side / 4);
  layout_scatter (&game.layout, game.view.mines, START_ANY, NO_CELL, rng);
  for (int32_t row = 2; row <= side; row += step)
    for (int32_t column = 2; column <= side; column += step)
      {
        cell_id const cell = grid_cell (&grid, row, column);
        if (!layout_has_mine (&game.layout, cell))
          game.view.faces[cell] = layout_number (&game.layout, cell);
      }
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
  check_lattice (solver, &rng, 200, 2, SOLUTION_ESTIMATE);
  solver_free (solver);
  return 0;
}
