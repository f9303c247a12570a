/* The estimate is near the exact odds.  */

#include <config.h>

#include <math.h>

#include "../check.h"
#include "lattice.h"
#include "solver/deduce.h"
#include "solver/estimate.h"
#include "solver/solver.h"

/* The mean error of the estimate on a lattice that can be counted.  */
static double
mean_error (struct solver *solver, struct rng *rng)
{
  struct game game = lattice_game (rng, 13, 13, 2);
  int32_t const extent = grid_extent (&game.view.grid);
  struct knowledge known = { 0 };
  double *risks = xinmalloc (extent, sizeof *risks);
  CHECK (solver_solve (solver, &game.view) == SOLUTION_EXACT);
  knowledge_load (&known, &game.view);
  deduce_all (&known);
  estimate_risks (&known, risks);

  double error = 0;
  for (cell_id cell = 0; cell < extent; cell++)
    if (known.facts[cell].state == STATE_UNKNOWN)
      error += fabs (risks[cell] - solver_chance (solver, cell).risk);
  error /= known.unknown;
  free (risks);
  knowledge_free (&known);
  game_free (&game);
  return error;
}

int
main (void)
{
  struct solver *solver = solver_new ();
  struct rng rng = rng_make (1);
  for (int i = 0; i < 10; i++)
    CHECK (mean_error (solver, &rng) < 0.03);
  solver_free (solver);
  return 0;
}
