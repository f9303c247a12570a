/* An estimate meets the clues, and is near the exact odds on the whole.  */

#include <config.h>

#include <math.h>

#include "../check.h"
#include "lattice.h"
#include "solver/deduce.h"
#include "solver/estimate.h"
#include "solver/odds.h"
#include "solver/solver.h"

/* A position, and risks for it.  */
struct subject
{
  struct game game;
  struct engine engine;
  int32_t extent;
  double *risks;
};

static void
subject_init (struct subject *subject, struct game game)
{
  subject->game = game;
  subject->extent = grid_extent (&game.view.grid);
  subject->risks = xicalloc (subject->extent, sizeof *subject->risks);
  engine_init (&subject->engine);
  engine_load (&subject->engine, &game.view);
  CHECK (deduce_all (&subject->engine.known) == NO_CELL);
}

static void
subject_free (struct subject *subject)
{
  free (subject->risks);
  engine_free (&subject->engine);
  game_free (&subject->game);
}

/* A game that shows about three safe cells in ten.  */
static struct game
scattered_game (struct rng *rng, int32_t rows, int32_t columns)
{
  struct game game = lattice_game (rng, rows, columns, 1);
  for (cell_id cell = 0; cell < grid_extent (&game.view.grid); cell++)
    if (face_is_open (game.view.faces[cell]) && rng_below (rng, 10) >= 3)
      game.view.faces[cell] = FACE_HIDDEN;
  return game;
}

/* The cells of GAME, which can be counted, are off by less than LIMIT in the
   mean.  */
static void
check_error (struct solver *solver, struct game game, double limit)
{
  struct subject subject;
  subject_init (&subject, game);
  struct knowledge const *known = &subject.engine.known;
  CHECK (solver_solve (solver, &game.view) == SOLUTION_EXACT);
  estimate_risks (known, subject.risks);
  estimate_meet_total (known, subject.risks);
  double error = 0;
  for (cell_id cell = 0; cell < subject.extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      error += fabs (subject.risks[cell] - solver_chance (solver, cell).risk);
  CHECK (error < limit * known->unknown);
  subject_free (&subject);
}

static void
check_clues (struct game game)
{
  struct subject subject;
  subject_init (&subject, game);
  struct knowledge const *known = &subject.engine.known;
  estimate_risks (known, subject.risks);
  for (cell_id clue = knowledge_next_clue (known, NO_CELL); clue != NO_CELL;
       clue = knowledge_next_clue (known, clue))
    {
      double mines = 0;
      for (neighbor_set cells = known->facts[clue].unknown; cells;)
        mines
            += subject.risks[neighbors_pop_cell (&cells, &known->grid, clue)];
      CHECK (fabs (mines - known->facts[clue].need) < 0.1);
    }
  subject_free (&subject);
}

int
main (void)
{
  struct solver *solver = solver_new ();
  struct rng rng = rng_make (1);
  for (int i = 0; i < 10; i++)
    {
      check_error (solver, lattice_game (&rng, 13, 13, 2), 0.03);
      check_error (solver, scattered_game (&rng, 12, 120), 0.05);
    }
  check_clues (lattice_game (&rng, 120, 120, 2));
  solver_free (solver);
  return 0;
}
