/* Drawing a layout, by walking the tables of the odds backward.

   The total is shared out among the outside and the components, a component's
   share among its groups, and a group's among its cells.  Each choice is
   weighted by the layouts that it leaves, so all are equally likely.

   The position is counted just as the solver counts it, and only then is a
   cell of the frontier given its fate.  Settling it first would change the
   order of the groups, and the new order might be past the budget.  */

#include <config.h>

#include "solver/random-layout.h"

#include "solver/deduce.h"
#include "solver/odds.h"
#include "solver/solver.h"

/* Where the mines go.  */
struct placing
{
  struct grid const *grid;
  struct rng *rng;
  void (*place) (void *context, cell_id mine);
  void *context;
};

/* Give CELL its fair chance of one of the MINES that are left for CELLS cells,
   itself included.  Return whether it got one.  */
static bool
offer_mine (struct placing const *placing, cell_id cell, int32_t mines,
            int32_t cells)
{
  bool const taken = mines > 0 && rng_below (placing->rng, cells) < mines;
  if (taken)
    placing->place (placing->context, cell);
  return taken;
}

static void
fill_group (void *context, struct group group, int mines)
{
  struct placing const *placing = context;
  for (int cells = group.size; cells > 0; cells--)
    mines -= offer_mine (
        placing,
        neighbors_pop_cell (&group.members, placing->grid, group.anchor),
        mines, cells);
}

/* Place the mines that ENGINE knows of, and MINES more outside.  */
static void
fill_rest (struct placing const *placing, struct engine const *engine,
           int32_t mines)
{
  int32_t cells = engine->frontier.outside;
  for (cell_id cell = 0; cell < grid_extent (placing->grid); cell++)
    {
      struct fact const *fact = &engine->known.facts[cell];
      if (fact->state == STATE_MINE)
        placing->place (placing->context, cell);
      else if (fact->state == STATE_UNKNOWN && !fact->clues)
        mines -= offer_mine (placing, cell, mines, cells--);
    }
}

/* Count ENGINE's components, with only the layouts in which CELL is as MINE
   says.  Return false if there are plainly none, or if counting gave up.  */
static bool
count_with_fate (struct engine *engine, cell_id cell, bool mine)
{
  struct knowledge *known = &engine->known;
  struct frontier *frontier = &engine->frontier;
  struct fact const *fact = &known->facts[cell];
  if (fact->state == STATE_UNKNOWN && !fact->clues)
    knowledge_settle (known, cell, mine ? STATE_MINE : STATE_SAFE);
  bool const on_frontier = fact->state == STATE_UNKNOWN;

  if ((cell != NO_CELL && !on_frontier && mine != (fact->state == STATE_MINE))
      || known->mines_left < 0 || known->mines_left > known->unknown
      || frontier_split (frontier, known) != TALLY_DONE)
    return false;
  for (idx_t i = 0; on_frontier && i < frontier->parts.length; i++)
    if (!tally_pin (frontier->store, &frontier_part (frontier, i)->tally,
                    &known->grid, cell, mine))
      return false;
  return true;
}

bool
random_layout_of (struct engine *engine, struct rng *rng,
                  void (*place) (void *context, cell_id mine), void *context)
{
  int32_t outside_mines;
  if (!odds_share_mines (engine, rng, &outside_mines))
    return false;
  struct placing placing = { &engine->known.grid, rng, place, context };
  struct frontier const *frontier = &engine->frontier;
  for (idx_t i = 0; i < frontier->parts.length; i++)
    tally_pick (frontier->store, &frontier_part (frontier, i)->tally,
                odds_share (engine, i), rng, fill_group, &placing);
  fill_rest (&placing, engine, outside_mines);
  return true;
}

bool
random_layout (struct view const *view, cell_id cell, bool mine,
               struct rng *rng, void (*place) (void *context, cell_id mine),
               void *context)
{
  if (!solver_takes (&view->grid))
    return false;
  struct engine engine;
  engine_init (&engine);
  engine_load (&engine, view);
  bool const drawn = deduce_all (&engine.known) == NO_CELL
                     && count_with_fate (&engine, cell, mine)
                     && random_layout_of (&engine, rng, place, context);
  /* A pinned cell is in no group, and yet is not settled.  */
  if (drawn && mine && engine.known.facts[cell].state == STATE_UNKNOWN)
    place (context, cell);
  engine_free (&engine);
  return drawn;
}
