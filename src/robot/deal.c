/* Dealing a board.

   For a board without guesses, first draw boards until one will do, which
   makes all that qualify equally likely.  Where they are too rare, repair
   one.  Either way, a robot must then win it without a guess.  */

#include <config.h>

#include "robot/deal.h"

#include "robot/repair.h"
#include "robot/robot.h"

/* A step is about the work of opening one cell.  */
enum
{
  /* On expert this buys over 300 draws, of which one in 7 to 10 will do.  */
  DRAWING_STEPS = 200000,
  REPAIR_STEPS = 2000000,
  REPAIR_STEPS_PER_CELL = 8
};

enum deal_result
deal_check (struct view const *view, enum start start, cell_id first)
{
  if (view->mines > layout_room (&view->grid, start, first))
    return DEAL_NO_ROOM;
  if (start == START_NO_GUESS && grid_area (&view->grid) > SOLVER_MAX_CELLS)
    return DEAL_TOO_LARGE;
  return DEAL_DONE;
}

static bool
wins_by_logic (struct robot *robot, struct game *trial, cell_id first)
{
  game_restart (trial);
  robot_begin (robot, trial, first);
  return trial->status == GAME_WON;
}

static bool
find_no_guess (struct robot *robot, struct game *trial, cell_id first,
               struct rng *rng)
{
  int32_t const area = grid_area (&trial->view.grid);
  while (robot->steps + area < DRAWING_STEPS)
    {
      layout_scatter (&trial->layout, trial->view.mines, START_OPENING, first,
                      rng);
      if (wins_by_logic (robot, trial, first))
        return true;
    }

  for (int evenly = 1; evenly >= 0; evenly--)
    for (int64_t steps = REPAIR_STEPS + (int64_t) REPAIR_STEPS_PER_CELL * area;
         steps > 0; steps -= area / 4)
      {
        layout_scatter (&trial->layout, trial->view.mines, START_OPENING,
                        first, rng);
        if (repair_layout (&trial->layout, first, evenly, rng, &steps)
            && wins_by_logic (robot, trial, first))
          return true;
      }
  return false;
}

enum deal_result
deal_layout (struct game *game, enum start start, cell_id first, uint64_t seed)
{
  enum deal_result const result = deal_check (&game->view, start, first);
  if (result != DEAL_DONE)
    return result;

  struct rng rng = rng_make (seed);
  if (start != START_NO_GUESS)
    {
      layout_scatter (&game->layout, game->view.mines, start, first, &rng);
      return DEAL_DONE;
    }

  /* Try on a view of our own, to leave the player's flags alone.  */
  struct game trial
      = { .layout = game->layout,
          .view = view_make (&game->view.grid, game->view.mines) };
  struct robot robot = robot_make ();
  bool const found = find_no_guess (&robot, &trial, first, &rng);
  game->layout = trial.layout;
  robot_free (&robot);
  view_free (&trial.view);
  return found ? DEAL_DONE : DEAL_NOT_FOUND;
}
