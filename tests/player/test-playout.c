/* The estimates that tuning rests on, against playing every layout.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "player/player.h"
#include "player/playout.h"
#include "solver/guess/guess.h"

static struct brute_force brute;

/* The share of brute's layouts that PLAYER wins by FIRST, then SECOND.  */
static double
exact_chance (struct player *player, struct game *game, cell_id first,
              cell_id second)
{
  int wins = 0;
  for (int i = 0; i < brute.count; i++)
    {
      for (int j = 0; j < brute.size; j++)
        if (layout_has_mine (&game->layout, brute.cells[j])
            != (brute.layouts[i] >> j & 1))
          layout_toggle (&game->layout, brute.cells[j]);
      player_start (player, &game->layout, first);
      player_guess (player, second);
      player_finish (player, EFFORT_FAST);
      wins += player_status (player) == GAME_WON;
    }
  return wins / (double) brute.count;
}

int
main (void)
{
  /* A small endgame leaves some games to the end and cuts others short.  */
  struct strategy strategy = *strategy_for (EFFORT_FAST);
  strategy.endgame_layouts = 4;
  struct grid const grid = grid_make (4, 4);
  cell_id const first = grid_cell (&grid, 1, 2);
  struct view view = view_make (&grid, 4);
  view.faces[first] = 1;
  CHECK (brute_list (&brute, &view, MAX_HIDDEN));

  struct candidates const guesses = { 3,
                                      { { grid_cell (&grid, 1, 1), 0.8 },
                                        { grid_cell (&grid, 2, 2), 0.8 },
                                        { grid_cell (&grid, 4, 4), 0.7 } } };
  double chances[3];
  struct rng rng = rng_make (1);
  struct playout *playout = playout_new (&grid, &strategy);
  CHECK (playout_value (playout, &view, &guesses, 20000, &rng, chances));

  struct game game = game_make (&grid, view.mines);
  struct player player = { .solver = solver_new () };
  guesser_follow (solver_guesser (player.solver), &strategy);
  for (int i = 0; i < guesses.count; i++)
    CHECK (fabs (chances[i]
                 - exact_chance (&player, &game, first, guesses.list[i].cell))
           < 0.006);

  player_free (&player);
  game_free (&game);
  playout_free (playout);
  view_free (&view);
  return 0;
}
