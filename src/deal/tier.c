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
gauge_free (struct gauge *gauge)
{
  knowledge_free (&gauge->play.known);
  if (gauge->solver)
    {
      solver_free (gauge->solver);
      view_free (&gauge->view);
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
gauge_break_impasse (struct gauge *gauge, struct layout const *layout)
{
  struct knowledge *known = &gauge->play.known;
  int32_t const extent = grid_extent (&layout->grid);
  if (!gauge->solver)
    {
      gauge->solver = solver_new ();
      gauge->view = view_make (&layout->grid, 0);
    }
  show (&gauge->view, known, layout);
  enum solution const solution = solver_solve (gauge->solver, &gauge->view);
  if (solution == SOLUTION_TOO_LARGE)
    return false;
  gauge->estimated |= solution != SOLUTION_EXACT;
  gauge->steps += SOLVER_CALL_STEPS + extent / 4 + known->trail.length / 4
                  + solver_steps (gauge->solver) / 32;
  if (!solver_has_safe_cell (gauge->solver))
    return false;

  for (cell_id cell = 0; cell < extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      {
        struct chance const chance = solver_chance (gauge->solver, cell);
        if (chance.safe || chance.mine)
          knowledge_settle (known, cell,
                            chance.safe ? STATE_SAFE : STATE_MINE);
      }
  return true;
}

static bool
plays_to_win (struct gauge *gauge, struct layout const *layout)
{
  gauge->steps += rehearsal_play (&gauge->play, layout) / 2;
  return rehearsal_is_won (&gauge->play);
}

/* As tier_of, but a board above the tier LIMIT counts as needing a guess.  */
static enum start
classify (struct gauge *gauge, struct layout const *layout, cell_id first,
          enum start limit)
{
  rehearsal_begin (&gauge->play, layout, first);
  gauge->steps += grid_area (&layout->grid) / 64 + 1;
  gauge->estimated = false;
  gauge->play.singles_only = true;
  enum start tier = START_EASY;
  while (!plays_to_win (gauge, layout))
    {
      if (tier < START_EVIL)
        tier++;
      if (tier > limit
          || (tier >= START_HARD && !gauge_break_impasse (gauge, layout)))
        return START_OPENING;
      gauge->play.singles_only = false;
    }
  return gauge->estimated ? START_NO_GUESS : tier;
}

bool
gauge_has_tier (struct gauge *gauge, struct layout const *layout,
                cell_id first, enum start tier)
{
  return classify (gauge, layout, first, tier) == tier;
}

enum start
tier_of (struct layout const *layout, cell_id first)
{
  if (layout_has_mine (layout, first))
    return START_ANY;
  if (layout_number (layout, first) > 0)
    return START_SAFE;
  struct gauge gauge = { 0 };
  enum start const tier = classify (&gauge, layout, first, START_EVIL);
  gauge_free (&gauge);
  return tier;
}
