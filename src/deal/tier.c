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

bool
tier_check_has (struct tier_check *check, struct layout const *layout,
                cell_id first, enum start tier)
{
  tier_check_begin (check, layout, first);
  check->steps += grid_area (&layout->grid) / 64 + 1;

  enum start needed = START_EASY;
  while (!plays_to_win (check, needed))
    {
      if (needed < START_EVIL)
        needed++;
      if (needed > tier
          || (needed >= START_HARD && !tier_check_break_impasse (check)))
        return false;
    }
  return needed == tier && !check->estimated;
}
