/* The components of a large position, kept up as its cells open.

   The tallies are tilted into chances, as in solver/odds.c.  Any tilt gives
   the same risks, so one is kept until the true total has become so unlikely
   under it that what the product drops might show.  */

#include <config.h>

#include "judge/ledger.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "minmax.h"
#include "solver/reserve.h"

enum
{
  SPARE_FACTORS = 16
};

/* The least chance of the true total, against that of the likeliest.  */
#define MIN_TOTAL (PRODUCT_NEGLIGIBLE * 1e18)

void
ledger_free (struct ledger *ledger)
{
  free (ledger->entries.items);
  free (ledger->owners.items);
  product_free (&ledger->product);
  free (ledger->weights.items);
  free (ledger->touched.items);
  free (ledger->layout_weights.items);
  free (ledger->table.list.items);
}

void
ledger_close (struct ledger *ledger, bool reloaded)
{
  ledger->open = false;
  if (reloaded)
    ledger->owners.length = 0;
}

void
ledger_teach (struct knowledge *pupil, struct odds_table const *table)
{
  for (idx_t i = 0; i < table->list.length; i++)
    {
      struct group_odds const *odds = &table->list.items[i];
      for (neighbor_set cells = odds->group.members;
           cells && odds->certainty != CERTAINTY_OPEN;)
        {
          cell_id const cell
              = neighbors_pop_cell (&cells, &pupil->grid, odds->group.anchor);
          if (pupil->facts[cell].state == STATE_UNKNOWN)
            knowledge_settle (pupil, cell,
                              odds->certainty == CERTAINTY_SAFE ? STATE_SAFE
                                                                : STATE_MINE);
        }
    }
}

double
ledger_look_up (struct odds_table const *table, struct grid const *grid,
                cell_id cell)
{
  for (struct group_odds const *odds = table->list.items;; odds++)
    for (neighbor_set cells = odds->group.members; cells;)
      if (neighbors_pop_cell (&cells, grid, odds->group.anchor) == cell)
        return odds->risk;
}

/* Add PART to LEDGER's sums if SIGN is 1, or take it out if -1.  */
static void
add_to_sums (struct ledger *ledger, struct component const *part, int sign)
{
  ledger->cells += sign * part->cell_count;
  ledger->fewest += sign * part->tally.fewest;
  ledger->most += sign * (part->tally.fewest + part->tally.span - 1);
}

/* The entry that holds CLUE, if it is present; otherwise null.  */
static struct entry *
entry_of (struct ledger const *ledger, cell_id clue)
{
  int32_t const owner = ledger->owners.items[clue];
  return owner && ledger->entries.items[owner - 1].present
             ? &ledger->entries.items[owner - 1]
             : NULL;
}

static struct component const *
component_of (struct ledger const *ledger, struct entry const *entry)
{
  return &ledger->engine->frontier.seen.items[entry - ledger->entries.items];
}

/* Take out the component that held CLUE, if any still does.  */
static void
strike_out (struct ledger *ledger, cell_id clue)
{
  struct entry *entry = entry_of (ledger, clue);
  if (!entry)
    return;
  entry->present = false;
  add_to_sums (ledger, component_of (ledger, entry), -1);
  if (entry->factor)
    product_remove (&ledger->product, entry->factor);
}

/* Fill the table with TALLY's odds under the layout weights.  */
static void
fill_table (struct ledger *ledger, struct tally const *tally)
{
  ledger->table.list.length = 0;
  tally_odds (ledger->engine->frontier.store, tally,
              ledger->layout_weights.items, &ledger->table);
}

/* Enter the frontier's component INDEX, in place of any that it has swallowed.
   The product must not be full.  Fail as ledger_update does.  */
static bool
enter (struct ledger *ledger, idx_t index)
{
  struct frontier const *frontier = &ledger->engine->frontier;
  struct component const *part = &frontier->seen.items[index];
  struct tally const *tally = &part->tally;
  if (part->result != TALLY_DONE || !TRY_RESERVE (ledger->entries, index + 1)
      || !TRY_RESERVE (ledger->layout_weights, tally->span)
      || !TRY_RESERVE (ledger->table.list, tally->layer_count))
    return false;
  while (ledger->entries.length <= index)
    VECTOR_PUSH (ledger->entries, (struct entry){ 0 });
  for (idx_t i = 0; i < part->clue_count; i++)
    {
      cell_id const clue = frontier_clue (frontier, part, i);
      strike_out (ledger, clue);
      ledger->owners.items[clue] = (int32_t) index + 1;
    }

  idx_t factor = 0;
  if (tally->span > 1)
    {
      factor = product_add (&ledger->product, tally->span);
      if (!factor)
        return false;
      odds_tilt (ledger->engine, tally, ledger->log_tilt,
                 product_terms (&ledger->product, factor));
    }
  ledger->entries.items[index] = (struct entry){ true, factor };
  add_to_sums (ledger, part, 1);

  for (int32_t k = 0; k < tally->span; k++)
    ledger->layout_weights.items[k] = 1;
  fill_table (ledger, tally);
  ledger_teach (ledger->pupil, &ledger->table);
  return true;
}

/* Enter the whole frontier, under a new tilt.  */
static bool
begin_anew (struct ledger *ledger)
{
  struct engine *engine = ledger->engine;
  struct frontier *frontier = &engine->frontier;
  int32_t const extent = grid_extent (&engine->known.grid);
  ledger->open = false;
  if (!TRY_RESERVE (ledger->owners, extent)
      || frontier_split (frontier, &engine->known) != TALLY_DONE)
    return false;

  /* A clue without cells is never looked up again, so its owner may stay.  */
  if (ledger->owners.length == 0)
    memset (ledger->owners.items, 0, extent * sizeof *ledger->owners.items);
  ledger->owners.length = extent;
  idx_t factors = 0;
  for (idx_t i = 0; i < frontier->parts.length; i++)
    {
      struct component const *part = frontier_part (frontier, i);
      factors += part->tally.span > 1;
      for (idx_t k = 0; k < part->clue_count; k++)
        ledger->owners.items[frontier_clue (frontier, part, k)] = 0;
    }
  if (!product_reset (&ledger->product, factors + factors / 2 + SPARE_FACTORS))
    return false;

  ledger->read = engine->known.trail.length;
  ledger->entries.length = 0;
  ledger->cells = ledger->fewest = ledger->most = 0;
  ledger->log_tilt = odds_log_tilt (engine);
  for (idx_t i = 0; i < frontier->parts.length; i++)
    if (!enter (ledger, frontier->parts.items[i]))
      return false;
  return ledger->open = true;
}

/* Take out the component of CLUE, which has changed.  List CLUE, for which
   there is room, if it still has cells.  */
static void
touch (struct ledger *ledger, cell_id clue)
{
  strike_out (ledger, clue);
  if (ledger->engine->known.facts[clue].room > 0)
    VECTOR_PUSH (ledger->touched, clue);
}

bool
ledger_update (struct ledger *ledger)
{
  struct knowledge const *known = &ledger->engine->known;
  if (!ledger->open)
    return begin_anew (ledger);

  ledger->touched.length = 0;
  for (; ledger->read < known->trail.length; ledger->read++)
    {
      struct lesson const lesson = known->trail.items[ledger->read];
      if (!TRY_RESERVE_MORE (ledger->touched, NEIGHBORS))
        return begin_anew (ledger);
      if (lesson.is_number)
        touch (ledger, lesson.cell);
      else
        for (neighbor_set clues = known->facts[lesson.cell].clues; clues;)
          touch (ledger,
                 neighbors_pop_cell (&clues, &known->grid, lesson.cell));
    }

  /* Each piece of a component that fell apart has a clue that changed.  */
  for (idx_t i = 0; i < ledger->touched.length; i++)
    {
      cell_id const clue = ledger->touched.items[i];
      if (entry_of (ledger, clue))
        continue;
      if (product_is_full (&ledger->product))
        return begin_anew (ledger);
      idx_t const index
          = frontier_find (&ledger->engine->frontier, known, clue);
      if (index < 0 || !enter (ledger, index))
        return ledger->open = false;
    }
  return true;
}

/* Store in WEIGHTS the chances, under LOG_TILT, of MINES among CELLS, then of
   one fewer, and so on for SPAN numbers that are all above 0 and below CELLS.
   They are scaled so that the likeliest of all numbers would have about 1.  */
static void
weigh_binomial (double *weights, idx_t span, double cells, double mines,
                double log_tilt)
{
  double const tilt = exp (log_tilt);
  double const mined = cells / (1 + 1 / tilt);
  double const clear = cells / (1 + tilt);
  /* Go outward from the greatest, so that only the negligible underflow.  */
  idx_t const peak = MAX (0, MIN (span - 1, lround (mines - mined)));
  double const at = mines - (double) peak;
  weights[peak] = exp (at * log (mined / at)
                       + (cells - at) * log (clear / (cells - at)));
  for (idx_t i = peak + 1; i < span; i++)
    {
      double const m = mines - (double) i;
      weights[i] = weights[i - 1] * (m + 1) / ((cells - m) * tilt);
    }
  for (idx_t i = peak - 1; i >= 0; i--)
    {
      double const m = mines - (double) i;
      weights[i] = weights[i + 1] * (cells - m + 1) * tilt / m;
    }
}

/* Weigh the product by the ways to put the other mines outside.  Return false
   if the tilt will not do, or memory runs short.  */
static bool
weigh (struct ledger *ledger)
{
  struct knowledge const *known = &ledger->engine->known;
  struct polynomial const *root = product_multiply (&ledger->product);
  if (!root || !TRY_RESERVE (ledger->weights, root->terms.length))
    return false;
  double *weights = ledger->weights.items;
  int32_t const outside = known->unknown - ledger->cells;
  int32_t const mines = known->mines_left - ledger->fewest - root->fewest;
  weigh_binomial (weights, root->terms.length, outside, mines,
                  ledger->log_tilt);

  double total = 0;
  double mined = 0;
  for (idx_t i = 0; i < root->terms.length; i++)
    {
      total += root->terms.items[i] * weights[i];
      mined += root->terms.items[i] * weights[i] * (double) (mines - i);
    }
  if (!(total >= MIN_TOTAL))
    return false;
  for (idx_t i = 0; i < root->terms.length; i++)
    weights[i] /= total;
  ledger->outside_risk = mined / total / outside;
  return true;
}

bool
ledger_balance (struct ledger *ledger)
{
  /* Whatever the components do, the outside must have both a mine and a safe
     cell.  */
  struct knowledge const *known = &ledger->engine->known;
  return ledger->most < known->mines_left
         && known->mines_left < ledger->fewest + known->unknown - ledger->cells
         && (weigh (ledger) || (begin_anew (ledger) && weigh (ledger)));
}

double
ledger_risk (struct ledger *ledger, cell_id cell)
{
  struct knowledge const *known = &ledger->engine->known;
  neighbor_set clues = known->facts[cell].clues;
  if (!clues)
    return ledger->outside_risk;

  struct entry const *entry
      = entry_of (ledger, neighbors_pop_cell (&clues, &known->grid, cell));
  assert (entry);
  struct tally const *tally = &component_of (ledger, entry)->tally;
  double *layout_weights = ledger->layout_weights.items;
  layout_weights[0] = 1;
  if (entry->factor)
    {
      double const *counts
          = tally_totals (ledger->engine->frontier.store, tally);
      double const *chances = product_terms (&ledger->product, entry->factor);
      double const *weights = product_weigh (&ledger->product, entry->factor,
                                             ledger->weights.items);
      for (int32_t k = 0; k < tally->span; k++)
        layout_weights[k]
            = counts[k] > 0
                  ? fmax (MIN_WEIGHT, weights[k] * chances[k] / counts[k])
                  : 0;
    }
  fill_table (ledger, tally);
  return ledger_look_up (&ledger->table, &known->grid, cell);
}
