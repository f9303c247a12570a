/* The tier of a board.

   A rule that applies still does when more is known, so the order of the
   steps cannot change where the rules stop.  */

#include <config.h>

#include "deal/tier.h"

enum
{
  /* What any call of the solver costs, in cells opened.  */
  SOLVER_CALL_STEPS = 40
};

void
tier_check_begin (struct tier_check *check, struct layout const *layout,
                  cell_id first)
{
  check->player.shows_mines = true;
  player_begin (&check->player, layout, first);
  check->estimated = false;
}

bool
tier_check_break_impasse (struct tier_check *check)
{
  struct player *player = &check->player;
  idx_t const learned = player->known.trail.length;
  bool const broken = player_consult (player);
  check->estimated |= player->solution != SOLUTION_EXACT;
  check->steps += SOLVER_CALL_STEPS + grid_extent (&player->view.grid) / 4
                  + learned / 4 + solver_steps (player->solver) / 32;
  return broken;
}

static bool
plays_to_win (struct tier_check *check, enum start tier)
{
  check->steps
      += player_play (&check->player,
                      tier == START_EASY ? BY_ONE_NUMBER : BY_TWO_NUMBERS)
         / 2;
  return player_knows_all (&check->player);
}

/* As tier_of, but a board above the tier LIMIT counts as needing a guess.  */
static enum start
classify (struct tier_check *check, struct layout const *layout, cell_id first,
          enum start limit)
{
  tier_check_begin (check, layout, first);
  check->steps += grid_area (&layout->grid) / 64 + 1;
  enum start tier = START_EASY;
  while (!plays_to_win (check, tier))
    {
      if (tier < START_EVIL)
        tier++;
      if (tier > limit
          || (tier >= START_HARD && !tier_check_break_impasse (check)))
        return START_OPENING;
    }
  return check->estimated ? START_NO_GUESS : tier;
}

bool
tier_check_has (struct tier_check *check, struct layout const *layout,
                cell_id first, enum start tier)
{
  return classify (check, layout, first, tier) == tier;
}

enum start
tier_of (struct layout const *layout, cell_id first)
{
  if (layout_has_mine (layout, first))
    return START_ANY;
  if (layout_number (layout, first) > 0)
    return START_SAFE;
  struct tier_check check = { 0 };
  enum start const tier = classify (&check, layout, first, START_EVIL);
  player_free (&check.player);
  return tier;
}
