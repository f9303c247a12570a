/* Play-outs, against playing every layout.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "player/player.h"
#include "player/playout.h"
#include "solver/guess/guess.h"

enum
{
  LAYOUTS = 20000
};

static struct brute_force brute;
static struct payoff payoffs[LAYOUTS];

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

  struct guess const guesses[] = { { 1, { grid_cell (&grid, 1, 1) }, 0.2 },
                                   { 1, { grid_cell (&grid, 2, 2) }, 0.2 },
                                   { 1, { grid_cell (&grid, 4, 4) }, 0.3 } };
  struct playout *playout = playout_new (&strategy);
  playout_begin (playout, &view, 1);

  struct game game = game_make (&grid, view.mines);
  struct player player = { .solver = solver_new () };
  guesser_follow (solver_guesser (player.solver), &strategy);
  for (int i = 0; i < 3; i++)
    {
      CHECK (playout_run (playout, &guesses[i], LAYOUTS, payoffs,
                          &(int64_t){ INT32_MAX })
             == LAYOUTS);
      double chance = 0;
      for (int n = 0; n < LAYOUTS; n++)
        chance += (payoffs[n].won - payoffs[n].luck) / LAYOUTS;
      CHECK (fabs (chance
                   - exact_chance (&player, &game, first, guesses[i].cells[0]))
             < 0.006);
    }

  /* The budget stops it.  */
  int64_t steps = 1000;
  int const played = playout_run (playout, guesses, LAYOUTS, payoffs, &steps);
  CHECK (0 < played && played < 1000 && -1000 < steps && steps < 0);

  player_free (&player);
  game_free (&game);
  playout_free (playout);
  view_free (&view);
  return 0;
}
