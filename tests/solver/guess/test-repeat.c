/* A guess depends on the position alone, not on what was asked before.  */

#include <config.h>

#include "../../check.h"
#include "deal/deal.h"
#include "solver/solver.h"

/* Open all that is safe in GAME, and return whether a guess is due.  */
static bool
reach_guess (struct solver *solver, struct game *game)
{
  while (game->status == GAME_PLAYING)
    {
      CHECK (solver_solve (solver, &game->view) == SOLUTION_EXACT);
      if (!solver_has_safe_cell (solver))
        return true;
      for (cell_id cell = 0; cell < grid_extent (&game->view.grid); cell++)
        if (game->view.faces[cell] == FACE_HIDDEN
            && solver_chance (solver, cell).safe)
          game_play (game, (struct move){ MOVE_OPEN, cell });
    }
  return false;
}

int
main (void)
{
  struct grid const grid = grid_make (16, 30);
  struct game game = game_make (&grid, 99);
  struct solver *solver = solver_new ();
  for (uint64_t seed = 0; seed < 100; seed++)
    {
      game_restart (&game);
      deal_layout (&game, START_SAFE, grid_cell (&grid, 1, 1), seed);
      while (reach_guess (solver, &game))
        {
          cell_id const guess = solver_guess (solver, EFFORT_FAST);
          CHECK (solver_guess (solver, EFFORT_FAST) == guess);
          if (seed % 4 == 0)
            solver_guess (solver, EFFORT_BEST);
          CHECK (solver_guess (solver, EFFORT_FAST) == guess);
          game_play (&game, (struct move){ MOVE_OPEN, guess });
        }
    }
  solver_free (solver);
  game_free (&game);
  return 0;
}
