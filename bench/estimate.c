/* estimate lattice|scatter SEED COUNT: compare the solver's estimate with the
   exact odds, on COUNT positions that are only just within its budget.  Print
   the mean error of a cell, the error that 99% of cells stay under, and the
   greatest, in percentage points.  Then, for the next larger positions, print
   the mean milliseconds of a whole answer, and of its estimate alone.

   Each position is the largest square, cut from a corner of one random board,
   before the first that is past the budget.  A quarter of the cells are mines.
     lattice   shows every other cell of every other row
     scatter   shows three in ten of the safe cells  */

#include <config.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "board/game.h"
#include "solver/deduce.h"
#include "solver/estimate.h"
#include "solver/solver.h"
#include "sort.h"

enum
{
  FIRST_SIDE = 21,
  LAST_SIDE = 201
};

static VECTOR (double) errors;
/* The time that positions past the budget took.  */
static clock_t answer_ticks, estimate_ticks;

/* A number below 100 that depends on the arguments alone.  */
static int
percent (uint64_t seed, int32_t row, int32_t column)
{
  return (int) (rng_mix (rng_mix (rng_mix (seed) + row) + column) % 100);
}

static struct game
make_position (bool lattice, uint64_t seed, int32_t side)
{
  struct grid const grid = grid_make (side, side);
  struct game game = game_make (&grid, 0);
  for (int32_t row = 1; row <= side; row++)
    for (int32_t column = 1; column <= side; column++)
      if (percent (seed, row, column) < 25)
        layout_toggle (&game.layout, grid_cell (&grid, row, column));
  game.view.mines = game.layout.mines;

  for (int32_t row = 1; row <= side; row++)
    for (int32_t column = 1; column <= side; column++)
      {
        cell_id const cell = grid_cell (&grid, row, column);
        if (!layout_has_mine (&game.layout, cell)
            && (lattice ? row % 2 == 0 && column % 2 == 0
                        : percent (~seed, row, column) < 30))
          game.view.faces[cell] = layout_number (&game.layout, cell);
      }
  return game;
}

/* Estimate VIEW, which SOLVER has just solved.  Add the errors if that was
   EXACT, and otherwise the time.  */
static void
compare (struct solver const *solver, struct view const *view, bool exact)
{
  int32_t const extent = grid_extent (&view->grid);
  struct knowledge known = { 0 };
  double *risks = xinmalloc (extent, sizeof *risks);
  knowledge_load (&known, view);
  deduce_all (&known);
  clock_t const start = clock ();
  estimate_risks (&known, risks);
  estimate_meet_total (&known, risks);
  if (!exact)
    estimate_ticks += clock () - start;
  for (cell_id cell = 0; exact && cell < extent; cell++)
    if (known.facts[cell].state == STATE_UNKNOWN)
      VECTOR_PUSH (
          errors,
          100 * fabs (risks[cell] - solver_chance (solver, cell).risk));
  free (risks);
  knowledge_free (&known);
}

/* Find the largest position of SEED that is exact, and add its errors and the
   time of the next.  */
static void
measure (struct solver *solver, bool lattice, uint64_t seed)
{
  idx_t const first_error = errors.length;
  bool exact = true;
  for (int32_t side = FIRST_SIDE; exact && side <= LAST_SIDE; side += 2)
    {
      struct game game = make_position (lattice, seed, side);
      clock_t const start = clock ();
      exact = solver_solve (solver, &game.view) == SOLUTION_EXACT;
      if (exact)
        errors.length = first_error;
      else
        answer_ticks += clock () - start;
      compare (solver, &game.view, exact);
      game_free (&game);
    }
}

int
main (int argc, char **argv)
{
  long const count = argc == 4 ? strtol (argv[3], NULL, 10) : 0;
  if (count < 1)
    {
      fputs ("Usage: estimate lattice|scatter SEED COUNT\n", stderr);
      return EXIT_FAILURE;
    }

  struct solver *solver = solver_new ();
  uint64_t const seed = strtoull (argv[2], NULL, 10);
  for (long i = 0; i < count; i++)
    measure (solver, strcmp (argv[1], "lattice") == 0, seed + i);
  solver_free (solver);
  if (errors.length == 0)
    return EXIT_FAILURE;

  double sum = 0;
  for (idx_t i = 0; i < errors.length; i++)
    sum += errors.items[i];
  sort_ascending (errors.items, errors.length);
  double const per_tick = 1e3 / CLOCKS_PER_SEC / (double) count;
  printf ("%.2f %.2f %.2f %.2f %.2f\n", sum / (double) errors.length,
          errors.items[errors.length * 99 / 100],
          errors.items[errors.length - 1], per_tick * (double) answer_ticks,
          per_tick * (double) estimate_ticks);
  return 0;
}
