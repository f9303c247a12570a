/* The few cells that are worth a closer look as a guess.  */

#include <config.h>

#include "solver/guess/candidates.h"

#include <assert.h>

/* How much less an unknown neighbor hinders if a clue touches it too.  */
#define INSIDE_DISCOUNT 0.6

bool
cell_is_dead (struct knowledge const *known, cell_id cell)
{
  neighbor_set const around = knowledge_around (known, cell, STATE_UNKNOWN);
  int const size
      = neighbors_size (around) + (known->facts[cell].state == STATE_UNKNOWN);

  /* It is dead if a clue next to it sees the same unknown cells.  */
  for (neighbor_set clues = known->facts[cell].clues; clues && around;)
    {
      int const direction = neighbors_pop (&clues);
      struct fact const *clue
          = &known->facts[cell + known->grid.step[direction]];
      if (clue->room == size
          && !(neighbors_window (around, NEIGHBORS - 1 - direction)
               & ~neighbors_middle_window (clue->unknown)))
        return true;
    }
  return !around;
}

/* Insert CANDIDATE into FOUND, and keep only the first LIMIT.  */
static void
offer (struct candidates *found, struct candidate candidate, int limit)
{
  int i = found->count < limit ? found->count++ : limit;
  for (;
       i > 0 && found->list[i - 1].safety < candidate.safety - RISK_TOLERANCE;
       i--)
    if (i < limit)
      found->list[i] = found->list[i - 1];
  if (i < limit)
    found->list[i] = candidate;
}

/* Some cells that are unknown, and how many of them touch a clue.  */
struct crowd
{
  int unknown, inside;
};

/* Count CELL and the cells above and below it.  */
static inline struct crowd
count_column (struct knowledge const *known, cell_id cell)
{
  struct crowd crowd = { 0 };
  for (int down = -1; down <= 1; down++)
    {
      struct fact const *fact
          = &known->facts[cell + down * known->grid.stride];
      crowd.unknown += fact->state == STATE_UNKNOWN;
      crowd.inside += (fact->state == STATE_UNKNOWN) & (fact->clues != 0);
    }
  return crowd;
}

/* Outside cells are all as safe, so choose the LIMIT that are likeliest to
   tell something: those with few unknown neighbors, above all few outside.
   That promise is returned in place of their safety.  */
static void
find_outside (struct candidates *found, struct knowledge const *known,
              int limit)
{
  /* The cells far from any clue differ only in their number of neighbors.  */
  unsigned remote_kinds = 0;
  struct grid const *grid = &known->grid;
  cell_id const last = grid_cell (grid, grid->rows, grid->columns);
  cell_id cell = grid_cell (grid, 1, 1);
  struct crowd middle = { 0 };
  struct crowd right = count_column (known, cell);
  for (found->count = 0; cell <= last; cell++)
    {
      struct crowd const left = middle;
      middle = right;
      right = count_column (known, cell + 1);
      if (known->facts[cell].state != STATE_UNKNOWN
          || known->facts[cell].clues)
        continue;
      int const unknown = left.unknown + middle.unknown + right.unknown - 1;
      int const inside = left.inside + middle.inside + right.inside;
      if (unknown < 1 || (inside == 0 && remote_kinds >> unknown & 1))
        continue;
      remote_kinds |= (unsigned) (inside == 0) << unknown;
      offer (found,
             (struct candidate){ cell, INSIDE_DISCOUNT * inside - unknown },
             limit);
    }
}

void
candidates_find (struct candidates *found, struct engine *engine,
                 struct odds const *odds, struct breadth breadth)
{
  struct knowledge const *known = &engine->known;
  double const outside_safety = odds->outside > 0 ? 1 - odds->outside_risk : 0;

  assert (breadth.inside > 0
          && breadth.inside + breadth.outside <= MAX_CANDIDATES);
  found->count = 0;
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      struct group_odds const *entry = &odds->table.list.items[i];
      double const safety = 1 - entry->risk;
      if (entry->certainty == CERTAINTY_MINE
          || (found->count > 0
              && safety < breadth.margin * found->list[0].safety))
        continue;
      for (neighbor_set cells = entry->group.members; cells;)
        {
          cell_id const cell
              = neighbors_pop_cell (&cells, &known->grid, entry->group.anchor);
          if (!cell_is_dead (known, cell))
            offer (found, (struct candidate){ cell, safety }, breadth.inside);
        }
    }

  if (outside_safety
      > (found->count > 0 ? breadth.margin * found->list[0].safety : 0))
    {
      struct candidates outside;
      find_outside (&outside, known, breadth.outside);
      engine->frontier.steps
          += grid_extent (&known->grid) + 4 * (int64_t) odds->outside;
      for (int i = 0; i < outside.count; i++)
        offer (found,
               (struct candidate){ outside.list[i].cell, outside_safety },
               MAX_CANDIDATES);
    }
  while (found->count > 1
         && found->list[found->count - 1].safety
                < breadth.margin * found->list[0].safety)
    found->count--;
}
