/* Drawing a layout that fits a position: decide one cell by its exact risk,
   solve again, and so on until no clue is left.  */

#include <config.h>

#include "sample.h"

static bool
draw (struct rng *rng, double chance)
{
  return rng_below (rng, INT32_MAX) < chance * INT32_MAX;
}

static void
scatter_outside (struct knowledge *known, struct rng *rng)
{
  for (cell_id cell = 0; known->mines_left > 0; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      knowledge_settle (known, cell,
                        rng_below (rng, known->unknown) < known->mines_left
                            ? STATE_MINE
                            : STATE_SAFE);
}

bool
sample_layout (struct layout *layout, struct engine *engine, struct odds *odds,
               struct rng *rng)
{
  struct knowledge *known = &engine->known;
  idx_t const mark = known->trail.length;
  enum tally_result result;
  while ((result = odds_compute (engine, odds)) == TALLY_DONE
         && odds->table.list.length > 0)
    {
      /* The middle one tends to cut a component in two.  */
      struct group_odds const *entry
          = &odds->table.list.items[odds->table.list.length / 2];
      knowledge_settle (known, group_first_cell (entry->group, &known->grid),
                        draw (rng, entry->risk) ? STATE_MINE : STATE_SAFE);
    }

  if (result == TALLY_DONE)
    {
      scatter_outside (known, rng);
      for (cell_id cell = 0; cell < grid_extent (&known->grid); cell++)
        if (layout_has_mine (layout, cell)
            != (known->facts[cell].state == STATE_MINE))
          layout_toggle (layout, cell);
    }
  knowledge_undo (known, mark);
  return result == TALLY_DONE;
}
