/* Dealing a board.

   For a board without guesses, first draw boards until one will do, which
   makes all that qualify equally likely.  Where they are too rare, repair
   one and spread its mines.  Either way, a robot must then win it without a
   guess.  */

#include <config.h>

#include "deal/deal.h"

#include "deal/repair.h"
#include "deal/spread.h"
#include "player/robot.h"

/* A step is about the work of opening one cell.  */
enum
{
  /* On expert this buys over 300 draws, of which one in 7 to 10 will do.  */
  DRAWING_STEPS = 200000,
  /* What a dense board gets for each method before either is tried in full. */
  BRIEF_DRAWING_STEPS = 15000,
  BRIEF_REPAIR_STEPS = 200000,
  REPAIR_STEPS = 2000000,
  REPAIR_STEPS_PER_CELL = 8,
  SPREAD_STEPS = 400000,
  /* Each move of a mine costs a whole game, so spreading a larger board would
     hardly change it.  */
  MAX_SPREAD_AREA = 6400
};

/* The larger a board, the lower the density at which repair fails, and the
   longer it takes to find that out.  Boards of at least AREA cells are not
   tried with more than PERCENT of them mines, which is at least three points
   above the most that has been seen to succeed.  */
static struct
{
  int32_t area, percent;
} const ceilings[]
    = { { 100000, 55 }, { 250000, 42 }, { 1000000, 35 }, { 3000000, 33 } };

static bool
is_hopeless (struct view const *view, cell_id first)
{
  int64_t const area = grid_area (&view->grid);
  /* With mines wherever they fit, the first move wins.  */
  if (view->mines == layout_room (&view->grid, START_NO_GUESS, first))
    return false;
  for (size_t i = 0; i < sizeof ceilings / sizeof *ceilings; i++)
    if (area >= ceilings[i].area
        && view->mines > area * ceilings[i].percent / 100)
      return true;
  return false;
}

enum deal_result
deal_check (struct view const *view, enum start start, cell_id first)
{
  if (view->mines > layout_room (&view->grid, start, first))
    return DEAL_NO_ROOM;
  if (start == START_NO_GUESS && !solver_takes (&view->grid))
    return DEAL_TOO_LARGE;
  return DEAL_DONE;
}

struct search
{
  struct game trial;
  cell_id first;
  struct robot robot;
  int64_t drawing_steps; /* Spent so far.  */
};

static void
scatter (struct search *search, struct rng *rng)
{
  layout_scatter (&search->trial.layout, search->trial.view.mines,
                  START_OPENING, search->first, rng);
}

static bool
wins_by_logic (struct search *search)
{
  game_restart (&search->trial);
  robot_begin (&search->robot, &search->trial, search->first);
  return search->trial.status == GAME_WON;
}

/* Draw boards until one will do, or drawing has taken LIMIT steps in all.  */
static bool
draw (struct search *search, struct rng *rng, int64_t limit)
{
  bool found = false;
  while (!found
         && search->drawing_steps + grid_area (&search->trial.view.grid)
                < limit)
    {
      int64_t const before = search->robot.steps;
      scatter (search, rng);
      found = wins_by_logic (search);
      search->drawing_steps += search->robot.steps - before;
    }
  return found;
}

/* Repair one board after another until one will do, or *STEPS run out.  */
static bool
repair (struct search *search, struct rng *rng, bool evenly, int64_t *steps)
{
  struct layout *layout = &search->trial.layout;
  for (; *steps > 0; *steps -= grid_area (&layout->grid) / 4)
    {
      scatter (search, rng);
      if (repair_layout (layout, search->first, evenly, rng, steps))
        return true;
    }
  return false;
}

/* Repair a board within STEPS, and spread its mines.  Some clumps will not
   come apart, so while there is time try other boards, and keep the best.  */
static bool
build (struct search *search, struct rng *rng, bool evenly, int64_t steps)
{
  struct layout *layout = &search->trial.layout;
  if (!repair (search, rng, evenly, &steps))
    return false;
  if (grid_area (&layout->grid) <= MAX_SPREAD_AREA)
    {
      struct layout best = layout_make (&layout->grid);
      int32_t least = INT32_MAX;
      int64_t left = SPREAD_STEPS;
      do
        {
          int32_t const excess
              = spread_layout (layout, search->first, rng, &left);
          if (excess < least)
            {
              least = excess;
              layout_copy (&best, layout);
            }
        }
      while (least > 0 && repair (search, rng, evenly, &left));
      layout_copy (layout, &best);
      layout_free (&best);
    }
  return wins_by_logic (search);
}

static bool
find_no_guess (struct search *search, struct rng *rng)
{
  int32_t const area = grid_area (&search->trial.view.grid);
  /* Past a mine in four cells, drawing mostly succeeds soon or never.  But it
     alone can deal some narrow boards, so it goes on if a repair fails.  */
  if (search->trial.view.mines > area / 4 && area < BRIEF_DRAWING_STEPS)
    {
      if (draw (search, rng, BRIEF_DRAWING_STEPS))
        return true;
      struct rng aside = *rng;
      if (build (search, &aside, true, BRIEF_REPAIR_STEPS))
        return true;
    }
  int64_t const steps = REPAIR_STEPS + (int64_t) REPAIR_STEPS_PER_CELL * area;
  return draw (search, rng, DRAWING_STEPS) || build (search, rng, true, steps)
         || build (search, rng, false, steps);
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

  if (is_hopeless (&game->view, first))
    return DEAL_NOT_FOUND;

  /* Try on a view of our own, to leave the player's flags alone.  */
  struct search search
      = { .trial = { .layout = game->layout,
                     .view = view_make (&game->view.grid, game->view.mines) },
          .first = first,
          .robot = robot_make () };
  bool const found = find_no_guess (&search, &rng);
  game->layout = search.trial.layout;
  robot_free (&search.robot);
  view_free (&search.trial.view);
  return found ? DEAL_DONE : DEAL_NOT_FOUND;
}
