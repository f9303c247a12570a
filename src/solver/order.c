/* The order in which to count the cells of a component.

   Counting takes time in proportion to the number of ways in which the open
   (half counted) clues can stand, so a good order keeps few of them open.
   Each order tried finishes one open clue after another; they differ in
   where they start and in which clue they take next.  */

#include <config.h>

#include "solver/order.h"

#include <math.h>
#include <stdlib.h>

#include "minmax.h"

enum rule
{
  NEAREST_DONE,
  LEAST_GROWTH,
  TOPMOST,
  BOTTOMMOST,
  LEFTMOST,
  RIGHTMOST,
  RULES
};

enum
{
  /* The saving, for each clue, that would pay for one more trial.  */
  TRIAL_COST = 200,
  /* The number of starting clues tried with LEAST_GROWTH.  */
  STARTS = 24
};

struct sweep
{
  struct order *order;
  struct knowledge const *known;
  cell_id const *clues;
  idx_t clue_count;
  int open_count;
  cell_id open[MAX_OPEN_CLUES];
};

/* The number of clues that finishing CLUE would open.  */
static int
growth (struct sweep const *sweep, cell_id clue)
{
  struct knowledge const *known = sweep->known;
  neighbor_set const *rest = sweep->order->rest.items;
  uint64_t seen = 0;
  int opened = 0;
  for (neighbor_set cells = rest[clue]; cells;)
    {
      int const direction = neighbors_pop (&cells);
      cell_id const cell = clue + known->grid.step[direction];
      for (neighbor_set around = known->facts[cell].clues; around;)
        {
          int const next = neighbors_pop (&around);
          cell_id const other = cell + known->grid.step[next];
          uint64_t const spot = neighbors_window (1 << next, direction);
          opened
              += !(seen & spot) && rest[other] == known->facts[other].unknown;
          seen |= spot;
        }
    }
  return opened;
}

/* Under RULE, the clue of lowest rank goes next.  */
static int32_t
rank (struct sweep const *sweep, enum rule rule, cell_id clue)
{
  struct grid const *grid = &sweep->known->grid;
  if (rule == NEAREST_DONE)
    return neighbors_size (sweep->order->rest.items[clue]);
  if (rule == LEAST_GROWTH)
    return growth (sweep, clue);
  if (rule == TOPMOST || rule == BOTTOMMOST)
    return rule == TOPMOST ? clue : -clue;
  int32_t const across
      = grid_column (grid, clue) * (grid->rows + 2) + grid_row (grid, clue);
  return rule == LEFTMOST ? across : -across;
}

static cell_id
lowest_ranked (struct sweep const *sweep, enum rule rule, cell_id const *clues,
               idx_t count)
{
  cell_id best = clues[0];
  int32_t best_rank = rank (sweep, rule, best);
  for (idx_t i = 1; i < count; i++)
    {
      int32_t const this_rank = rank (sweep, rule, clues[i]);
      if (this_rank < best_rank)
        {
          best = clues[i];
          best_rank = this_rank;
        }
    }
  return best;
}

/* Take CELL from each of its clues.  Return false if too many are open.  */
static bool
take_cell (struct sweep *sweep, cell_id cell)
{
  struct knowledge const *known = sweep->known;
  neighbor_set *rest = sweep->order->rest.items;
  for (neighbor_set around = known->facts[cell].clues; around;)
    {
      int const direction = neighbors_pop (&around);
      cell_id const clue = cell + known->grid.step[direction];
      if (rest[clue] == known->facts[clue].unknown)
        {
          if (sweep->open_count == MAX_OPEN_CLUES)
            return false;
          sweep->open[sweep->open_count++] = clue;
        }
      rest[clue] ^= neighbors_opposite (direction);
    }
  return true;
}

/* Put the rest of CLUE's cells into groups.  Fail as take_cell does.  */
static bool
finish_clue (struct sweep *sweep, cell_id clue)
{
  struct order *order = sweep->order;
  idx_t const first = order->groups.length;
  uint64_t company[NEIGHBORS] = { 0 };

  for (neighbor_set cells = order->rest.items[clue]; cells;)
    {
      int const direction = neighbors_pop (&cells);
      cell_id const cell = clue + sweep->known->grid.step[direction];
      uint64_t const clues
          = neighbors_window (sweep->known->facts[cell].clues, direction);
      int i = 0;
      while (company[i] && company[i] != clues)
        i++;
      if (!company[i])
        {
          company[i] = clues;
          VECTOR_PUSH (order->groups, ((struct group){ clue, 0, 0 }));
        }
      order->groups.items[first + i].members |= 1 << direction;
      order->groups.items[first + i].size++;
      if (!take_cell (sweep, cell))
        return false;
    }
  return true;
}

/* Drop the finished clues; return how many ways the others may stand.  */
static double
close_clues (struct sweep *sweep)
{
  double ways = 1;
  int kept = 0;
  for (int i = 0; i < sweep->open_count; i++)
    {
      cell_id const clue = sweep->open[i];
      struct fact const *fact = &sweep->known->facts[clue];
      int const room = neighbors_size (sweep->order->rest.items[clue]);
      ways *= MIN (fact->need, room)
              - MAX (0, fact->need - (fact->room - room)) + 1;
      sweep->open[kept] = clue;
      kept += room > 0;
    }
  sweep->open_count = kept;
  return ways;
}

/* Make the order that follows RULE from CLUE on, and return its cost.
   Stop with an infinite cost once that passes LIMIT.  */
static double
run (struct sweep *sweep, enum rule rule, cell_id clue, double limit)
{
  for (idx_t i = 0; i < sweep->clue_count; i++)
    sweep->order->rest.items[sweep->clues[i]]
        = sweep->known->facts[sweep->clues[i]].unknown;
  sweep->order->groups.length = 0;
  sweep->open_count = 0;

  double cost = 0;
  while (cost <= limit && finish_clue (sweep, clue))
    {
      cost += close_clues (sweep);
      if (sweep->open_count == 0)
        return cost;
      clue = lowest_ranked (sweep, rule, sweep->open, sweep->open_count);
    }
  return HUGE_VAL;
}

bool
order_choose (struct order *order, struct knowledge const *known,
              cell_id const *clues, idx_t count)
{
  struct sweep sweep = { order, known, clues, count, 0, { 0 } };
  VECTOR_RESERVE (order->rest, grid_extent (&known->grid));

  /* The last clue reached is at one end of the component.  */
  enum rule best_rule = NEAREST_DONE;
  cell_id best_start = clues[count - 1];
  double best_cost = run (&sweep, best_rule, best_start, HUGE_VAL);

  /* Search only as long as there is more to save than the search has cost.  */
  int trial = TOPMOST;
  for (; trial < RULES + STARTS
         && best_cost > TRIAL_COST * (double) count * (trial - LEAST_GROWTH);
       trial++)
    {
      enum rule const rule = trial < RULES ? trial : LEAST_GROWTH;
      cell_id const start
          = trial < RULES
                ? lowest_ranked (&sweep, rule, clues, count)
                : clues[(count - 1) * (trial - RULES) / (STARTS - 1)];
      double const cost = run (&sweep, rule, start, best_cost);
      if (cost < best_cost)
        {
          best_cost = cost;
          best_rule = rule;
          best_start = start;
        }
    }
  return trial == TOPMOST
         || run (&sweep, best_rule, best_start, HUGE_VAL) < HUGE_VAL;
}

void
order_free (struct order *order)
{
  free (order->groups.items);
  free (order->rest.items);
}
