/* The estimate is near the exact odds, and a patch is exact.  */

#include <config.h>

#include <math.h>

#include "../check.h"
#include "lattice.h"
#include "solver/deduce.h"
#include "solver/estimate.h"
#include "solver/odds.h"
#include "solver/patch.h"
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

/* A patch over all of GAME agrees with the tallies, or else changes nothing.
 */
static void
check_whole_patch (struct game game)
{
  double const mine_odds = 0.4;
  struct subject subject;
  subject_init (&subject, game);
  struct knowledge const *known = &subject.engine.known;
  struct rectangle const all = { 1, 1, known->grid.rows, known->grid.columns };
  struct patch *patch
      = patch_new (known, (struct surroundings){ mine_odds, NULL });
  CHECK (!patch_solve (patch, all, 0, 1000, subject.risks));
  for (cell_id cell = 0; cell < subject.extent; cell++)
    CHECK (!(subject.risks[cell] > 0));
  CHECK (patch_solve (patch, all, 0, INT32_MAX, subject.risks));
  patch_free (patch);

  struct odds odds = { 0 };
  CHECK (odds_count (&subject.engine, &odds) == TALLY_DONE);
  odds_without_total (&subject.engine, mine_odds, &odds.table);
  for (idx_t i = 0; i < odds.table.list.length; i++)
    {
      struct group_odds const *entry = &odds.table.list.items[i];
      cell_id const cell = group_first_cell (entry->group, &known->grid);
      CHECK (fabs (subject.risks[cell] - entry->risk) < 1e-9);
    }
  free (odds.table.list.items);
  subject_free (&subject);
}

/* No cell of GAME, which can be counted, is off by LIMIT.  */
static void
check_error (struct solver *solver, struct game game, double limit)
{
  struct subject subject;
  subject_init (&subject, game);
  struct knowledge const *known = &subject.engine.known;
  CHECK (solver_solve (solver, &game.view) == SOLUTION_EXACT);
  estimate_risks (known, subject.risks);
  estimate_meet_total (known, subject.risks);
  for (cell_id cell = 0; cell < subject.extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      CHECK (fabs (subject.risks[cell] - solver_chance (solver, cell).risk)
             < limit);
  subject_free (&subject);
}

/* Where the budget for patches runs out, the risks still meet the clues.  */
static void
check_uncovered (struct game game)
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
      check_whole_patch (lattice_game (&rng, 13, 13, 2));
      check_whole_patch (scattered_game (&rng, 20, 20));
      check_error (solver, lattice_game (&rng, 13, 13, 2), 0.05);
      /* Each of these takes two patches.  */
      check_error (solver, scattered_game (&rng, 12, 120), 0.05);
      check_error (solver, lattice_game (&rng, 120, 7, 2), 0.05);
    }
  check_uncovered (lattice_game (&rng, 120, 120, 2));
  solver_free (solver);
  return 0;
}
