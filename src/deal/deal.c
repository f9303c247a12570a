/* Dealing a board.

   For a board without guesses, first draw boards until one will do, which
   makes all that qualify equally likely.  Where they are too rare, repair
   one and spread its mines.  Either way, the player must then win it without a
   guess.

   A tier is dealt in the same way, but the player must also meet just the
   obstacles of that tier.  Repair knows only the simple rules, so above the
   easy tier the first moves are composed, and repair begins where they end. */

#include <config.h>

#include "deal/deal.h"

#include "board/kind.h"
#include "deal/no-guess.h"
#include "deal/tier.h"
#include "minmax.h"
#include "player/player.h"

/* A step is about the work of opening one cell.  */
enum
{
  /* On expert this buys over 300 draws, of which one in 7 to 10 will do.  */
  RANDOM_STEPS = 200000,
  /* What a dense board gets for each method before either is tried in full. */
  BRIEF_RANDOM_STEPS = 15000,
  BRIEF_REPAIR_STEPS = 200000,
  /* The rarest tier of any level, evil on beginner, takes 360,000 a board.  */
  TIER_RANDOM_STEPS = 5000000,
  BRIEF_TIER_RANDOM_STEPS = 400000,
  REPAIR_STEPS = 2000000,
  REPAIR_STEPS_PER_CELL = 8,
  SPREAD_STEPS = 400000,
  /* Fewer moves keep a tier.  */
  TIER_SPREAD_STEPS = 2400000,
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

/* Whether it is plain that no board takes more than one number at a time.  */
static bool
is_always_easy (struct view const *view, cell_id first)
{
  /* In a single line, no number ever has two unknown cells.  Where there are
     four, the opening flows around a lone mine and lays a corner of it bare.
   */
  int32_t const lines = MIN (view->grid.rows, view->grid.columns);
  return view->mines == 0
         || view->mines == layout_room (&view->grid, START_OPENING, first)
         || lines == 1 || (lines >= 4 && view->mines == 1);
}

enum deal_result
deal_check (struct view const *view, enum start start, cell_id first)
{
  if (view->mines > layout_room (&view->grid, start, first))
    return DEAL_NO_ROOM;
  if (start >= START_NO_GUESS && !solver_takes (&view->grid))
    return DEAL_TOO_LARGE;
  if (start > START_EASY && is_always_easy (view, first))
    return DEAL_NO_SUCH_TIER;
  return DEAL_DONE;
}

enum deal_result
deal_check_anywhere (struct view const *view, enum start start)
{
  /* A corner has the fewest cells to keep clear.  */
  return deal_check (view, start, grid_cell (&view->grid, 1, 1));
}

struct search
{
  struct layout *layout;
  int32_t mines;
  cell_id first;
  enum start start;
  struct player player;
  struct tier_check check;
  int64_t random_steps; /* Spent so far.  */
};

static void
scatter (struct search *search, struct rng *rng)
{
  layout_scatter (search->layout, search->mines, START_OPENING, search->first,
                  rng);
}

static bool
will_do (struct search *search)
{
  if (search->start == START_NO_GUESS)
    {
      player_start (&search->player, search->layout, search->first);
      return player_status (&search->player) == GAME_WON;
    }
  search->check.steps += search->mines / 4;
  return tier_check_has (&search->check, search->layout, search->first,
                         search->start);
}

/* The work that will_do has done.  */
static int64_t
trial_steps (struct search const *search)
{
  return search->player.steps + search->check.steps;
}

/* Draw boards until one will do, or drawing has taken LIMIT steps in all.  */
static bool
try_at_random (struct search *search, struct rng *rng, int64_t limit)
{
  bool found = false;
  while (!found
         && search->random_steps + grid_area (&search->layout->grid) < limit)
    {
      int64_t const before = trial_steps (search);
      scatter (search, rng);
      found = will_do (search);
      search->random_steps += trial_steps (search) - before;
    }
  return found;
}

/* Compose the first moves and repair the rest, as PLAN says.  */
static bool
repair_after_opening (struct search *search, struct repair_plan plan,
                      struct rng *rng, int64_t *steps)
{
  struct layout *layout = search->layout;
  struct layout settled = layout_make (&layout->grid);
  int64_t const before = trial_steps (search);
  plan.settled = &settled;
  bool const done = tier_opening_deal (layout, &settled, plan.first,
                                       search->start, rng, steps)
                    && repair_layout (layout, &plan, rng, steps)
                    && will_do (search);
  *steps -= trial_steps (search) - before;
  layout_free (&settled);
  return done;
}

/* Repair one board after another until one will do, or *STEPS run out.  */
static bool
repair (struct search *search, struct rng *rng, bool evenly, int64_t *steps)
{
  struct layout *layout = search->layout;
  struct repair_plan const plan
      = { .first = search->first,
          .reasoning
          = search->start == START_EASY ? BY_ONE_NUMBER : BY_TWO_NUMBERS,
          .evenly = evenly };
  for (; *steps > 0; *steps -= grid_area (&layout->grid) / 4)
    {
      scatter (search, rng);
      if (search->start > START_EASY
              ? repair_after_opening (search, plan, rng, steps)
              : repair_layout (layout, &plan, rng, steps))
        return true;
    }
  return false;
}

/* Repair a board within STEPS, and spread its mines.  Some clumps will not
   come apart, so while there is time try other boards, and keep the best.  */
static bool
build (struct search *search, struct rng *rng, bool evenly, int64_t steps)
{
  struct layout *layout = search->layout;
  if (!repair (search, rng, evenly, &steps))
    return false;
  if (grid_area (&layout->grid) <= MAX_SPREAD_AREA)
    {
      struct layout best = layout_make (&layout->grid);
      int32_t least = INT32_MAX;
      int64_t left
          = search->start == START_NO_GUESS ? SPREAD_STEPS : TIER_SPREAD_STEPS;
      do
        {
          int32_t const excess = spread_layout (layout, search->first,
                                                search->start, rng, &left);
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
  /* A board whose first moves were composed has been checked already.  */
  return search->start > START_EASY || will_do (search);
}

static bool
build_in_full (struct search *search, struct rng *rng)
{
  int64_t const steps
      = REPAIR_STEPS
        + (int64_t) REPAIR_STEPS_PER_CELL * grid_area (&search->layout->grid);
  return build (search, rng, true, steps) || build (search, rng, false, steps);
}

static bool
find_no_guess (struct search *search, struct rng *rng)
{
  int32_t const area = grid_area (&search->layout->grid);
  /* Past a mine in four cells, drawing mostly succeeds soon or never.  But it
     alone can deal some narrow boards, so it goes on if a repair fails.  */
  if (search->mines > area / 4 && area < BRIEF_RANDOM_STEPS)
    {
      if (try_at_random (search, rng, BRIEF_RANDOM_STEPS))
        return true;
      struct rng aside = *rng;
      if (build (search, &aside, true, BRIEF_REPAIR_STEPS))
        return true;
    }
  return try_at_random (search, rng, RANDOM_STEPS)
         || build_in_full (search, rng);
}

/* Whether LAYOUT is no larger and no denser than expert.  */
static bool
is_modest (struct layout const *layout)
{
  struct level_size const expert = level_size (LEVEL_EXPERT);
  int32_t const area = grid_area (&layout->grid);
  return area <= expert.rows * expert.columns
         && layout->mines * expert.rows * expert.columns
                <= expert.mines * area;
}

static bool
find_tier (struct search *search, struct rng *rng)
{
  if (try_at_random (search, rng, BRIEF_TIER_RANDOM_STEPS))
    return true;
  /* Without this draw, a seed would deal another board than it did.  */
  scatter (search, rng);
  /* Where drawing is likely to succeed, its fairness is worth the wait.  */
  return (is_modest (search->layout)
          && try_at_random (search, rng, TIER_RANDOM_STEPS))
         || build_in_full (search, rng)
         || try_at_random (search, rng, TIER_RANDOM_STEPS);
}

enum deal_result
deal_layout (struct game *game, enum start start, cell_id first, uint64_t seed)
{
  enum deal_result result = deal_check (&game->view, start, first);
  if (result != DEAL_DONE)
    return result;

  /* A match scatters its own mines in just this way.  */
  struct rng rng = rng_make (seed);
  if (start < START_NO_GUESS)
    {
      layout_scatter (&game->layout, game->view.mines, start, first, &rng);
      return DEAL_DONE;
    }

  if (is_hopeless (&game->view, first))
    return DEAL_NOT_FOUND;

  struct search search = { .layout = &game->layout,
                           .mines = game->view.mines,
                           .first = first,
                           .start = start };
  if (!(start == START_NO_GUESS ? find_no_guess : find_tier) (&search, &rng))
    result = DEAL_NOT_FOUND;
  player_free (&search.player);
  player_free (&search.check.player);
  return result;
}
