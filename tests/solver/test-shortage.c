/* Whichever request for memory is refused, the answer is sound.  */

#include <config.h>

#include <limits.h>
#include <math.h>

#include "../check.h"
#include "attribute.h"
#include "lattice.h"
#include "solver/reserve.h"
#include "solver/solver.h"

/* The requests so far, and the range of those to refuse.  */
static int requests, first_refused, last_refused;

/* These two take the place of the solver's own.  */

bool
memory_to_spare (MAYBE_UNUSED idx_t bytes)
{
  return true;
}

void *
try_grow (void *items, idx_t *capacity, idx_t total, idx_t item_size)
{
  requests++;
  if (first_refused <= requests && requests <= last_refused)
    return items;
  *capacity = 2 * total + 1;
  return xireallocarray (items, *capacity, item_size);
}

/* Solve GAME, refusing requests FIRST to LAST.  Return whether any was.  */
static bool
check_refusing (struct game const *game, int first, int last)
{
  struct solver *solver = solver_new ();
  requests = 0;
  first_refused = first;
  last_refused = last;
  enum solution const solution = solver_solve (solver, &game->view);
  CHECK (solution == (requests < first ? SOLUTION_EXACT : SOLUTION_ESTIMATE));

  double sum = 0;
  for (cell_id cell = 0; cell < grid_extent (&game->view.grid); cell++)
    if (game->view.faces[cell] == FACE_HIDDEN)
      {
        struct chance const chance = solver_chance (solver, cell);
        CHECK (layout_has_mine (&game->layout, cell) ? !chance.safe
                                                     : !chance.mine);
        sum += chance.risk;
      }
  CHECK (fabs (sum - game->view.mines) < 1e-6);
  CHECK (game->view.faces[solver_guess (solver, EFFORT_FAST)] == FACE_HIDDEN);
  solver_free (solver);
  return requests >= first;
}

static void
check_lattice (struct rng *rng, int32_t rows, int32_t columns, int32_t step)
{
  struct game game = lattice_game (rng, rows, columns, step);
  int request = 1;
  for (; check_refusing (&game, request, request); request++)
    check_refusing (&game, request, INT_MAX);
  CHECK (request > 20);
  game_free (&game);
}

int
main (void)
{
  struct rng rng = rng_make (1);
  check_lattice (&rng, 13, 13, 2);
  check_lattice (&rng, 36, 36, 3);
  return 0;
}
