/* Estimates of the chance of winning.  */

#include <config.h>

#include <math.h>

#include "../check.h"
#include "advise.h"
#include "player/player.h"

/* A board with MINES, whose top left cell shows a 1.  */
static struct view
corner (int32_t rows, int32_t columns, int32_t mines)
{
  struct grid const grid = grid_make (rows, columns);
  struct view view = view_make (&grid, mines);
  view.faces[grid_cell (&grid, 1, 1)] = 1;
  return view;
}

/* The share of whole games on VIEW, from corner, that go on to win by CELL. */
static double
share_won (struct view const *view, cell_id cell)
{
  enum
  {
    GAMES = 6000
  };
  struct rng rng = rng_make (1);
  struct layout layout = layout_make (&view->grid);
  struct player player = { 0 };
  cell_id const first = grid_cell (&view->grid, 1, 1);
  int won = 0;
  for (int game = 0; game < GAMES; game++)
    {
      do
        layout_scatter (&layout, view->mines, START_SAFE, first, &rng);
      while (layout_number (&layout, first) != 1);
      player_start (&player, &layout, first);
      player_guess (&player, cell);
      player_finish (&player, EFFORT_FAST);
      won += player_status (&player) == GAME_WON;
    }
  player_free (&player);
  layout_free (&layout);
  return won / (double) GAMES;
}

static void
check_estimates (void)
{
  struct view view = corner (9, 9, 14);
  cell_id const risky = grid_cell (&view.grid, 2, 2);
  struct advice const tip = advise (&view, NO_CELL);
  struct advice const asked = advise (&view, risky);
  CHECK (tip.best.wins.basis == BASIS_ESTIMATE);
  CHECK (
      fabs (tip.best.wins.chance - share_won (&view, tip.best.guess.cells[0]))
      < 0.04);
  CHECK (fabs (asked.rival.wins.chance - share_won (&view, risky)) < 0.04);
  CHECK (asked.has_cost && asked.cost > 0.05 && !asked.about_equal);
  CHECK (0.005 < asked.rival.wins.error && asked.rival.wins.error < 0.025);

  /* A figure depends on neither the question nor the flags.  */
  view.faces[grid_cell (&view.grid, 5, 5)] = FACE_FLAG;
  struct advice const again = advise (&view, risky);
  CHECK (!(fabs (asked.best.wins.chance - tip.best.wins.chance) > 0));
  CHECK (!(fabs (again.rival.wins.chance - asked.rival.wins.chance) > 0));

  /* The two corners beside the open one are mirror images.  */
  for (int i = 0; i < 2; i++)
    {
      struct advice const twin
          = advise (&view, grid_cell (&view.grid, i ? 1 : 9, i ? 9 : 1));
      CHECK (twin.has_cost
             && (twin.about_equal || twin.rival.guess.count == 0));
    }
  view_free (&view);
}

/* The tip's chance on a board from corner.  */
static struct winning
chance_on (int32_t rows, int32_t columns, int32_t mines)
{
  struct view view = corner (rows, columns, mines);
  struct winning const wins = advise (&view, NO_CELL).best.wins;
  view_free (&view);
  return wins;
}

int
main (void)
{
  check_estimates ();

  /* Three places for one mine, times 630 or 703 layouts of the rest.  */
  CHECK (chance_on (2, 20, 35).basis == BASIS_EXACT);
  CHECK (chance_on (2, 21, 37).basis == BASIS_ESTIMATE);

  struct winning const hopeless = chance_on (9, 9, 50);
  CHECK (hopeless.basis == BASIS_ESTIMATE && hopeless.chance < 0.001);
  CHECK (chance_on (40, 40, 250).basis == BASIS_ESTIMATE);
  CHECK (chance_on (150, 150, 3000).basis == BASIS_NONE);
  CHECK (chance_on (500, 500, 30000).basis == BASIS_NONE);
  return 0;
}
