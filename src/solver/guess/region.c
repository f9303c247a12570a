/* Finding a region, and listing its layouts.  */

#include <config.h>

#include "solver/guess/endgame.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "solver/deduce.h"

/* The choices that listing may make for each layout that it could keep.  */
enum
{
  CHOICES_PER_LAYOUT = 20
};

struct listing
{
  struct region *region;
  struct knowledge *known;
  /* KNOWN's counts for the rest of the board.  */
  int32_t other_mines, other_cells;
  int64_t choices_left;
};

/* List the layouts in which the cells before NEXT are as in LAYOUT.  */
static void
list_from (struct listing *listing, int next, uint64_t layout)
{
  struct region *region = listing->region;
  struct knowledge *known = listing->known;
  int32_t const mines = known->mines_left - listing->other_mines;
  if (mines < 0 || mines > known->unknown - listing->other_cells
      || --listing->choices_left < 0)
    return;

  for (; next < region->size; next++)
    {
      struct fact const *fact = &known->facts[region->cells[next]];
      if (fact->state == STATE_UNKNOWN)
        break;
      layout |= (uint64_t) (fact->state == STATE_MINE) << next;
    }
  if (next == region->size)
    {
      assert (mines == 0);
      VECTOR_PUSH (region->layouts, layout);
      return;
    }

  idx_t const mark = known->trail.length;
  for (enum state state = STATE_MINE; state <= STATE_SAFE; state++)
    {
      knowledge_settle (known, region->cells[next], state);
      if (deduce_singles (known) == NO_CELL)
        list_from (listing, next, layout);
      knowledge_undo (known, mark);
    }
}

static bool
list_layouts (struct region *region, struct knowledge *known,
              double max_layouts)
{
  struct listing listing = { region, known, known->mines_left - region->mines,
                             known->unknown - region->size,
                             (int64_t) (max_layouts * CHOICES_PER_LAYOUT) };
  region->layouts.length = 0;
  list_from (&listing, 0, 0);
  return listing.choices_left >= 0;
}

/* Make REGION the cells of the COUNT ENTRIES.  Return false if too many.  */
static bool
take_cells (struct region *region, struct grid const *grid,
            struct group_odds const *entries, idx_t count)
{
  region->size = 0;
  for (idx_t i = 0; i < count; i++)
    for (neighbor_set cells = entries[i].group.members; cells;)
      {
        if (region->size == MAX_REGION_CELLS)
          return false;
        region->cells[region->size++]
            = neighbors_pop_cell (&cells, grid, entries[i].group.anchor);
      }
  return true;
}

static bool
is_enclosed (struct region const *region, struct knowledge const *known)
{
  for (int i = 0; i < region->size; i++)
    for (neighbor_set around
         = knowledge_around (known, region->cells[i], STATE_UNKNOWN);
         around;)
      {
        cell_id const cell
            = neighbors_pop_cell (&around, &known->grid, region->cells[i]);
        int j = 0;
        while (j < region->size && region->cells[j] != cell)
          j++;
        if (j == region->size)
          return false;
      }
  return true;
}

static bool
list_whole (struct region *region, struct engine *engine,
            struct odds const *odds, double max_layouts)
{
  struct knowledge *known = &engine->known;
  if (known->unknown > MAX_REGION_CELLS
      || odds->log_layouts > log (max_layouts + 0.5))
    return false;
  take_cells (region, &known->grid, odds->table.list.items,
              odds->table.list.length);
  for (cell_id cell = 0; region->size < known->unknown; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN && !known->facts[cell].clues)
      region->cells[region->size++] = cell;
  region->mines = known->mines_left;
  return list_layouts (region, known, max_layouts);
}

bool
region_whole (struct region *region, struct engine *engine, double max_layouts)
{
  struct odds odds = { 0 };
  bool const listed = engine->known.unknown <= MAX_REGION_CELLS
                      && odds_compute (engine, &odds) == TALLY_DONE
                      && list_whole (region, engine, &odds, max_layouts);
  free (odds.table.list.items);
  return listed;
}

bool
region_find (struct region *region, struct engine *engine,
             struct odds const *odds, double max_layouts)
{
  struct knowledge *known = &engine->known;
  struct group_odds const *entries = odds->table.list.items;
  for (idx_t i = 0; i < engine->frontier.parts.length; i++)
    {
      struct tally const *tally = &frontier_part (&engine->frontier, i)->tally;
      if (tally->span == 1
          && *tally_totals (engine->frontier.store, tally) <= max_layouts
          && take_cells (region, &known->grid, entries, tally->layer_count)
          && is_enclosed (region, known))
        {
          region->mines = tally->fewest;
          return list_layouts (region, known, max_layouts);
        }
      entries += tally->layer_count;
    }
  return list_whole (region, engine, odds, max_layouts);
}
