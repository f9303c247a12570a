/* The tier of a board.

   A rule that applies still does when more is known, so the order of the
   steps cannot change where the rules stop.  */

#include <config.h>

#include "deal/tier.h"

#include "solver/solver.h"

enum
{
  /* What any call of the solver costs, in cells opened.  */
  SOLVER_CALL_STEPS = 40
};

void
tier_check_free (struct tier_check *check)
{
  knowledge_free (&check->play.known);
  if (check->solver)
    {
      solver_free (check->solver);
      view_free (&check->view);
    }
}

/* Make VIEW show what KNOWN has learned of LAYOUT.  */
static void
show (struct view *view, struct knowledge const *known,
      struct layout const *layout)
{
  view_cover (view);
  view->mines = known->mines_left;
  for (idx_t i = 0; i < known->trail.length; i++)
    {
      struct lesson const lesson = known->trail.items[i];
      if (lesson.is_number)
        view->faces[lesson.cell] = layout_number (layout, lesson.cell);
      else if (known->facts[lesson.cell].state == STATE_MINE)
        {
          view->faces[lesson.cell] = FACE_MINE;
          view->mines++;
        }
    }
}

bool
tier_check_break_impasse (struct tier_check *check,
                          struct layout const *layout)
{
  struct knowledge *known = &check->play.known;
  int32_t const extent = grid_extent (&layout->grid);
  if (!check->solver)
    {
      check->solver = solver_new ();
      check->view = view_make (&layout->grid, 0);
    }
  show (&check->view, known, layout);
  enum solution const solution = solver_solve (check->solver, &check->view);
  if (solution == SOLUTION_TOO_LARGE)
    return false;
  check->estimated |= solution != SOLUTION_EXACT;
  check->steps += SOLVER_CALL_STEPS + extent / 4 + known->trail.length / 4
                  + solver_steps (check->solver) / 32;
  if (!solver_has_safe_cell (check->solver))
    return false;

  for (cell_id cell = 0; cell < extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      {
        struct chance const chance = solver_chance (check->solver, cell);
        if (chance.safe || chance.mine)
          knowledge_settle (known, cell,
                            chance.safe ? STATE_SAFE : STATE_MINE);
      }
  return true;
}

static bool
plays_to_win (struct tier_check *check, struct layout const *layout)
{
  check->steps += rehearsal_play (&check->play, layout) / 2;
  return rehearsal_is_won (&check->play);
}

/* As tier_of, but a board above the tier LIMIT counts as needing a guess.  */
static enum start
classify (struct tier_check *check, struct layout const *layout, cell_id first,
          enum start limit)
{
  rehearsal_begin (&check->play, layout, first);
  check->steps += grid_area (&layout->grid) / 64 + 1;
  check->estimated = false;
  check->play.singles_only = true;
  enum start tier = START_EASY;
  while (!plays_to_win (check, layout))
    {
      if (tier < START_EVIL)
        tier++;
      if (tier > limit
          || (tier >= START_HARD && !tier_check_break_impasse (check, layout)))
        return START_OPENING;
      check->play.singles_only = false;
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
  tier_check_free (&check);
  return tier;
}
