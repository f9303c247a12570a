/* Measuring the traits of cells and positions.

   Every trait is continuous in the risks, or else compares them with a
   tolerance, so that rounding cannot tell equal positions apart.  */

#include <config.h>

#include "solver/guess/describe.h"

#include <limits.h>

#include "minmax.h"
#include "solver/guess/candidates.h"

static void
consider (struct best_moves *best_moves, cell_id cell,
          enum certainty certainty, double risk)
{
  if (certainty == CERTAINTY_SAFE && best_moves->free_count < MAX_FREE)
    best_moves->free[best_moves->free_count++] = cell;
  else if (certainty == CERTAINTY_OPEN)
    {
      best_moves->second_risk
          = MIN (best_moves->second_risk, MAX (best_moves->risk, risk));
      best_moves->risk = MIN (best_moves->risk, risk);
    }
}

/* How hard it is for CELL's number to settle anything.  */
static int
crowding (struct knowledge const *known, cell_id cell)
{
  int sum = 0;
  for (int d = 0; d < NEIGHBORS; d++)
    {
      struct fact const *fact = &known->facts[cell + known->grid.step[d]];
      sum += (fact->state == STATE_UNKNOWN) * (fact->clues ? 1 : 2);
    }
  return sum;
}

cell_id
best_moves_choose_free (struct best_moves const *best_moves,
                        struct knowledge const *known)
{
  cell_id best = NO_CELL;
  int least = INT_MAX;
  for (int i = 0; i < best_moves->free_count; i++)
    {
      cell_id const cell = best_moves->free[i];
      int const crowd = cell == NO_CELL ? INT_MAX : crowding (known, cell);
      if (crowd < least)
        {
          best = cell;
          least = crowd;
        }
    }
  return best;
}

struct best_moves
best_moves_find (struct knowledge const *known, idx_t root,
                 struct odds const *odds)
{
  struct best_moves best_moves = { .risk = 1, .second_risk = 1 };
  for (idx_t i = root;
       i < known->trail.length && best_moves.free_count < MAX_FREE; i++)
    {
      cell_id const cell = knowledge_safe_at (known, i);
      if (cell != NO_CELL && !cell_is_dead (known, cell))
        consider (&best_moves, cell, CERTAINTY_SAFE, 0);
    }

  for (int i = 0; i < MIN (2, odds->outside); i++)
    consider (&best_moves, NO_CELL, odds->outside_certainty,
              odds->outside_risk);
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      struct group_odds const *entry = &odds->table.list.items[i];
      for (neighbor_set cells = entry->group.members;
           cells && entry->risk < best_moves.second_risk;)
        {
          cell_id const cell
              = neighbors_pop_cell (&cells, &known->grid, entry->group.anchor);
          if (!cell_is_dead (known, cell))
            consider (&best_moves, cell, entry->certainty, entry->risk);
        }
    }
  return best_moves;
}

/* Add the traits of BEST_MOVES's free cells, of which it has some.  The fewer
   uncertain neighbors one has, the likelier its number is to settle them.  */
static void
add_free_cells (double *sum, double weight, struct knowledge const *known,
                struct best_moves const *best_moves, bool const *open)
{
  double stall = 1;
  int reach = 0;
  for (int i = 0; i < best_moves->free_count; i++)
    {
      cell_id const cell = best_moves->free[i];
      int inside = 0;
      int outside = 0;
      for (int d = 0; d < NEIGHBORS && cell != NO_CELL; d++)
        {
          cell_id const next = cell + known->grid.step[d];
          if (known->facts[next].state != STATE_UNKNOWN)
            continue;
          if (known->facts[next].clues)
            inside += open[next];
          else
            outside++;
        }
      stall *= (inside + 2 * outside) / (inside + 2 * outside + 4.0);
      reach += outside;
    }

  double const risk = best_moves->risk < 1 ? best_moves->risk : 0;
  sum[TRAIT_ONE_FREE] += weight;
  sum[TRAIT_TWO_FREE] += weight * (best_moves->free_count >= 2);
  sum[TRAIT_THREE_FREE] += weight * (best_moves->free_count >= 3);
  sum[TRAIT_PROMISE] += weight * (1 - stall);
  sum[TRAIT_REACH] += weight * reach / (reach + 4);
  sum[TRAIT_LATER_RISK] += weight * risk * (best_moves->free_count == 1);
  sum[TRAIT_STALL_RISK] += weight * risk * stall;
}

void
describe_position (struct traits *sum, double weight,
                   struct engine const *engine, struct odds const *odds,
                   struct best_moves const *best_moves, bool *open)
{
  struct knowledge const *known = &engine->known;
  double doubt = odds->outside * odds->outside_risk * (1 - odds->outside_risk);
  double nearly_safe = 0;
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      struct group_odds const *entry = &odds->table.list.items[i];
      double const safety = 1 - entry->risk;
      double const fourth = (safety * safety) * (safety * safety);
      bool const is_open = entry->certainty == CERTAINTY_OPEN;
      doubt += entry->group.size * entry->risk * safety;
      nearly_safe += is_open * entry->group.size * (fourth * fourth)
                     * (fourth * fourth);
      for (neighbor_set cells = entry->group.members;
           cells && best_moves->free_count > 0;)
        open[neighbors_pop_cell (&cells, &known->grid, entry->group.anchor)]
            = is_open;
    }
  sum->of[TRAIT_DOUBT] += weight * doubt;
  sum->of[TRAIT_NEARLY_SAFE] += weight * nearly_safe;
  sum->of[TRAIT_PARTS] += weight * (double) engine->frontier.parts.length;

  if (best_moves->free_count > 0)
    add_free_cells (sum->of, weight, known, best_moves, open);
  else if (best_moves->risk < 1)
    {
      sum->of[TRAIT_RISK] += weight * best_moves->risk;
      sum->of[TRAIT_SECOND_RISK]
          += weight
             * (best_moves->second_risk < 1 ? best_moves->second_risk
                                            : best_moves->risk);
      sum->of[TRAIT_LEAP]
          += weight
             * (odds->outside > 0
                && odds->outside_risk < best_moves->risk + RISK_TOLERANCE);
    }
  else
    /* With no living cell, no choice is left that could go wrong.  */
    add_free_cells (sum->of, weight, known,
                    &(struct best_moves){ .free_count = MAX_FREE }, open);
}

void
describe_cell (struct traits *traits, struct knowledge const *known,
               cell_id cell)
{
  struct grid const *grid = &known->grid;
  int untouched = 0;
  int mines = 0;
  for (int d = 0; d < NEIGHBORS; d++)
    {
      struct fact const *fact = &known->facts[cell + grid->step[d]];
      untouched += fact->state == STATE_UNKNOWN && !fact->clues;
      mines += fact->state == STATE_MINE;
    }

  int32_t const row = grid_row (grid, cell);
  int32_t const column = grid_column (grid, cell);
  int32_t const down = MIN (row - 1, grid->rows - row);
  int32_t const across = MIN (column - 1, grid->columns - column);
  traits->of[TRAIT_OUTSIDE] = !known->facts[cell].clues;
  traits->of[TRAIT_UNTOUCHED] = untouched;
  traits->of[TRAIT_MINES] = mines;
  traits->of[TRAIT_INSET] = (down == 1) + (across == 1);
  traits->of[TRAIT_CORNER] = MAX (0, 4 - MAX (down, across));
}
