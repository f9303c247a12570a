/* Exact odds.

   A layout of the frontier with T mines is worth the number of ways to put
   the other mines outside.  With few unknown cells every such number fits in
   a double.  With many, each mine's weight is multiplied by a "tilt" that
   makes the true total the likeliest.  That leaves the odds as they are, as
   all layouts have the same total, but turns the counts into chances that
   are large where they matter.  Small chances may then vanish, so which
   layouts exist is worked out apart.  */

#include <config.h>

#include "solver/odds.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "board/rng.h"
#include "minmax.h"
#include "solver/deduce.h"

enum
{
  /* The widest range of totals whose existence is affordable.  */
  MAX_EXISTENCE_SPAN = 25000
};

/* Below this chance of the true total, trimming would show in the odds.  */
#define MIN_TOTAL 1e-25
/* Likewise for a draw, in which it would take far more to show.  */
#define MIN_DRAWN_TOTAL 1e-35
#define MAX_LOG_TILT 700.0
/* The least weight of a layout that exists.  */
#define MIN_WEIGHT 1e-300

void
engine_init (struct engine *engine)
{
  *engine = (struct engine){ 0 };
  frontier_init (&engine->frontier);
}

void
engine_free (struct engine *engine)
{
  knowledge_free (&engine->known);
  frontier_free (&engine->frontier);
  series_free (&engine->tree);
  series_free (&engine->existence);
  free (engine->log_factorials.items);
}

void
engine_load (struct engine *engine, struct view const *view)
{
  knowledge_load (&engine->known, view);
  frontier_forget (&engine->frontier, &view->grid);
}

/* The logarithm of the number of ways to put MINES mines outside.  */
static double
log_ways_outside (struct engine *engine, int32_t mines)
{
  int32_t const cells = engine->frontier.outside;
  assert (0 <= mines && mines <= cells);
  for (idx_t n = engine->log_factorials.length; n <= cells; n++)
    {
      double const value
          = n ? engine->log_factorials.items[n - 1] + log ((double) n) : 0;
      VECTOR_PUSH (engine->log_factorials, value);
    }
  double const *table = engine->log_factorials.items;
  return table[cells] - table[mines] - table[cells - mines];
}

/* Store in CHANCES, unless null, the chance of each of TALLY's numbers of
   mines under LOG_TILT.  Return the logarithm of their sum before it was
   scaled to 1, and add their mean and variance to MOMENTS.  */
static double
tilt_tally (struct engine const *engine, struct tally const *tally,
            double log_tilt, double *chances, double moments[2])
{
  double const *counts = tally_totals (engine->frontier.store, tally);
  double peak = -HUGE_VAL;
  for (int32_t k = 0; k < tally->span; k++)
    if (counts[k] > 0)
      peak = fmax (peak, log (counts[k]) + k * log_tilt);

  double sum = 0;
  double mean = 0;
  double square = 0;
  for (int32_t k = 0; k < tally->span; k++)
    {
      double const term
          = counts[k] > 0 ? exp (log (counts[k]) + k * log_tilt - peak) : 0;
      sum += term;
      mean += term * k;
      square += term * k * k;
      if (chances)
        chances[k] = term;
    }
  for (int32_t k = 0; chances && k < tally->span; k++)
    chances[k] /= sum;
  mean /= sum;
  moments[0] += tally->fewest + mean;
  moments[1] += square / sum - mean * mean;
  return peak + log (sum) + tally->fewest * log_tilt;
}

/* Find a tilt under which the expected total is near the true one, by
   Newton's method within a shrinking bracket.  */
static double
find_log_tilt (struct engine *engine)
{
  struct frontier *frontier = &engine->frontier;
  int32_t const mines = engine->known.mines_left;
  double low = -MAX_LOG_TILT;
  double high = MAX_LOG_TILT;
  double guess = log ((mines + 0.5) / (engine->known.unknown - mines + 0.5));
  while (high - low > 1e-6)
    {
      double const risk = 1 / (1 + exp (-guess));
      double moments[2] = { frontier->outside * risk,
                            frontier->outside * risk * (1 - risk) };
      for (idx_t i = 0; i < frontier->parts.length; i++)
        tilt_tally (engine, &frontier_part (frontier, i)->tally, guess, NULL,
                    moments);
      frontier->steps += 100 * (int64_t) frontier->parts.length;

      double const excess = moments[0] - mines;
      if (excess * excess <= moments[1] + 0.1)
        break;
      *(excess > 0 ? &high : &low) = guess;
      guess -= fmax (-2, fmin (2, excess / (moments[1] + 0.01)));
      if (!(low < guess && guess < high))
        guess = (low + high) / 2;
    }
  return guess;
}

/* The terms of a product that leave a possible number of mines outside.  */
struct window
{
  int32_t span;
  int32_t mines; /* Outside, at the first term; then one fewer each.  */
  double const *values;
  double *weights;
};

static struct window
multiply (struct engine *engine, struct series_tree *tree)
{
  struct series const root = series_multiply (tree);
  int32_t const most = engine->known.mines_left - root.fewest;
  int32_t const skip
      = MIN (root.span, MAX (0, most - engine->frontier.outside));
  engine->frontier.steps
      += (int64_t) root.span * root.span + 4 * tree->values.length;
  return (struct window){ MIN (root.span, most + 1) - skip, most - skip,
                          tree->values.items + root.start + skip,
                          tree->weights.items + root.start + skip };
}

/* Multiply the components' counts as they are, or only their existence.  */
static struct window
multiply_counts (struct engine *engine, struct series_tree *tree,
                 enum arithmetic arithmetic)
{
  struct frontier const *frontier = &engine->frontier;
  series_begin (tree, arithmetic);
  for (idx_t i = 0; i < frontier->parts.length; i++)
    {
      struct tally const *tally = &frontier_part (frontier, i)->tally;
      double const *counts = tally_totals (frontier->store, tally);
      double *values = series_add (tree, tally->fewest, tally->span);
      for (int32_t k = 0; k < tally->span; k++)
        values[k]
            = arithmetic == ARITHMETIC_COUNTS ? counts[k] : counts[k] > 0;
    }
  return multiply (engine, tree);
}

/* Set the outside's odds from WINDOW, and return its total weight.  */
static double
weigh_outside (struct window window, struct odds *odds)
{
  double total = 0;
  double mined = 0;
  double clear = 0;
  for (int32_t i = 0; i < window.span; i++)
    {
      double const weight = window.values[i] * window.weights[i];
      total += weight;
      mined += weight * (window.mines - i);
      clear += weight * (odds->outside - window.mines + i);
    }
  odds->outside_certainty = certainty_of (mined > 0, clear > 0);
  odds->outside_risk = mined > 0 ? mined / (mined + clear) : 0;
  return total;
}

/* The ways to put MINES - 1 mines on CELLS, over the ways to put MINES.  */
static double
one_mine_fewer (int32_t cells, int32_t mines)
{
  return mines / (cells - mines + 1.0);
}

/* Multiply the components' counts, and weigh the product by the outside.  */
static struct window
plain_window (struct engine *engine)
{
  struct window const window
      = multiply_counts (engine, &engine->tree, ARITHMETIC_COUNTS);
  double ways = 1;
  for (int32_t i = 0; i < window.span; i++)
    {
      window.weights[i] = ways;
      ways *= one_mine_fewer (engine->frontier.outside, window.mines - i);
    }
  return window;
}

static enum tally_result
combine_plain (struct engine *engine, struct odds *odds, bool distribute)
{
  struct window const window = plain_window (engine);
  double const total = weigh_outside (window, odds);
  if (!(total > 0))
    return TALLY_IMPOSSIBLE;
  odds->log_layouts = log (total) + log_ways_outside (engine, window.mines);
  if (distribute)
    series_distribute (&engine->tree);
  return TALLY_DONE;
}

/* Set the outside's certainty.  Unless *ALL_EXIST, give each leaf of ENGINE's
   existence tree a weight for just the numbers of mines that it can have.  */
static enum tally_result
find_existence (struct engine *engine, struct odds *odds, bool *all_exist)
{
  int32_t fewest = 0;
  int32_t most = 0;
  for (idx_t i = 0; i < engine->frontier.parts.length; i++)
    {
      struct tally const *tally = &frontier_part (&engine->frontier, i)->tally;
      fewest += tally->fewest;
      most += tally->fewest + tally->span - 1;
    }
  int32_t const mines = engine->known.mines_left;
  odds->outside_certainty = CERTAINTY_OPEN;
  *all_exist = most < mines && mines < fewest + odds->outside;
  if (*all_exist)
    return TALLY_DONE;
  if (mines < fewest || mines > most + odds->outside)
    return TALLY_IMPOSSIBLE;
  if (most - fewest > MAX_EXISTENCE_SPAN)
    return TALLY_GAVE_UP;

  struct window const window
      = multiply_counts (engine, &engine->existence, ARITHMETIC_EXISTENCE);
  for (int32_t i = 0; i < window.span; i++)
    window.weights[i] = 1;
  if (!(weigh_outside (window, odds) > 0))
    return TALLY_IMPOSSIBLE;
  series_distribute (&engine->existence);
  return TALLY_DONE;
}

/* Give WINDOW its tilted weights, the greatest being 1.  Return the
   logarithm of the factor that this divided them by.  */
static double
weigh_tilted (struct engine *engine, struct window window, double log_tilt)
{
  double log_ways = 0;
  double peak = 0;
  for (int32_t i = 0; i < window.span; i++)
    {
      window.weights[i] = log_ways;
      peak = fmax (peak, log_ways);
      if (i + 1 < window.span)
        log_ways += log (one_mine_fewer (engine->frontier.outside,
                                         window.mines - i))
                    - log_tilt;
    }
  for (int32_t i = 0; i < window.span; i++)
    window.weights[i] = exp (window.weights[i] - peak);
  return peak + log_ways_outside (engine, window.mines)
         + (window.mines - engine->known.mines_left) * log_tilt;
}

/* Like plain_window, but with chances.  Set *LOG_SCALE to the logarithm of the
   factor that turns its total weight into layouts.  */
static struct window
tilted_window (struct engine *engine, double *log_scale)
{
  *log_scale = 0;
  double const log_tilt = find_log_tilt (engine);
  double moments[2] = { 0 };
  series_begin (&engine->tree, ARITHMETIC_CHANCES);
  for (idx_t i = 0; i < engine->frontier.parts.length; i++)
    {
      struct tally const *tally = &frontier_part (&engine->frontier, i)->tally;
      *log_scale += tilt_tally (
          engine, tally, log_tilt,
          series_add (&engine->tree, tally->fewest, tally->span), moments);
    }
  struct window const window = multiply (engine, &engine->tree);
  if (window.span > 0)
    *log_scale += weigh_tilted (engine, window, log_tilt);
  return window;
}

/* Turn the weight of each leaf's chances into that of one layout.  */
static void
untilt (struct engine *engine, double total, bool all_exist)
{
  struct series_tree *tree = &engine->tree;
  for (idx_t i = 0; i < engine->frontier.parts.length; i++)
    {
      struct tally const *tally = &frontier_part (&engine->frontier, i)->tally;
      double const *counts = tally_totals (engine->frontier.store, tally);
      idx_t const start = tree->nodes.items[i].start;
      for (int32_t k = 0; k < tally->span; k++)
        {
          double *weight = &tree->weights.items[start + k];
          bool const exists
              = counts[k] > 0
                && (all_exist
                    || engine->existence.weights.items[start + k] > 0);
          *weight = exists ? fmax (MIN_WEIGHT,
                                   *weight * tree->values.items[start + k]
                                       / total / counts[k])
                           : 0;
        }
    }
}

static enum tally_result
combine_tilted (struct engine *engine, struct odds *odds, bool distribute)
{
  bool all_exist;
  enum tally_result const result = find_existence (engine, odds, &all_exist);
  if (result != TALLY_DONE)
    return result;

  double log_scale;
  struct window const window = tilted_window (engine, &log_scale);
  if (window.span <= 0)
    return TALLY_GAVE_UP;

  enum certainty const proved = odds->outside_certainty;
  double const total = weigh_outside (window, odds);
  odds->outside_certainty = proved;
  if (total < MIN_TOTAL)
    return TALLY_GAVE_UP;
  odds->log_layouts = log (total) + log_scale;
  if (distribute)
    {
      series_distribute (&engine->tree);
      untilt (engine, total, all_exist);
    }
  return TALLY_DONE;
}

/* If DISTRIBUTE, leave the weights of the components' layouts in the leaves
   of ENGINE's tree.  */
static enum tally_result
combine (struct engine *engine, struct odds *odds, bool distribute)
{
  struct knowledge *known = &engine->known;
  if (deduce_singles (known) != NO_CELL || known->mines_left < 0
      || known->mines_left > known->unknown)
    return TALLY_IMPOSSIBLE;
  enum tally_result const result = frontier_split (&engine->frontier, known);
  odds->outside = engine->frontier.outside;
  if (result != TALLY_DONE)
    return result;
  return known->unknown <= MAX_PLAIN_CELLS
             ? combine_plain (engine, odds, distribute)
             : combine_tilted (engine, odds, distribute);
}

enum tally_result
odds_count (struct engine *engine, struct odds *odds)
{
  return combine (engine, odds, false);
}

enum tally_result
odds_compute (struct engine *engine, struct odds *odds)
{
  struct frontier *frontier = &engine->frontier;
  enum tally_result const result = combine (engine, odds, true);
  odds->table.list.length = 0;
  for (idx_t i = 0; result == TALLY_DONE && i < frontier->parts.length; i++)
    {
      struct tally const *tally = &frontier_part (frontier, i)->tally;
      frontier->steps += tally_odds (frontier->store, tally,
                                     engine->tree.weights.items
                                         + engine->tree.nodes.items[i].start,
                                     &odds->table);
    }
  return result;
}

void
odds_settle (struct odds const *odds, struct knowledge *known)
{
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      struct group_odds const *entry = &odds->table.list.items[i];
      if (entry->certainty != CERTAINTY_OPEN)
        knowledge_settle_set (known, entry->group.anchor, entry->group.members,
                              entry->certainty == CERTAINTY_SAFE ? STATE_SAFE
                                                                 : STATE_MINE);
    }
  if (odds->outside == 0 || odds->outside_certainty == CERTAINTY_OPEN)
    return;
  for (cell_id cell = 0; cell < grid_extent (&known->grid); cell++)
    if (known->facts[cell].state == STATE_UNKNOWN && !known->facts[cell].clues)
      knowledge_settle (
          known, cell,
          odds->outside_certainty == CERTAINTY_SAFE ? STATE_SAFE : STATE_MINE);
}

void
odds_without_total (struct engine *engine, double mine_odds,
                    struct odds_table *table)
{
  struct frontier *frontier = &engine->frontier;
  table->list.length = 0;
  for (idx_t i = 0; i < frontier->parts.length; i++)
    {
      struct component const *part = frontier_part (frontier, i);
      if (part->result != TALLY_DONE)
        continue;
      double const *counts = tally_totals (frontier->store, &part->tally);
      double moments[2] = { 0 };
      series_begin (&engine->tree, ARITHMETIC_CHANCES);
      double *weights = series_add (&engine->tree, 0, part->tally.span);
      tilt_tally (engine, &part->tally, log (mine_odds), weights, moments);
      for (int32_t k = 0; k < part->tally.span; k++)
        weights[k]
            = counts[k] > 0 ? fmax (MIN_WEIGHT, weights[k] / counts[k]) : 0;
      tally_odds (frontier->store, &part->tally, weights, table);
    }
}

bool
odds_share_mines (struct engine *engine, struct rng *rng, int32_t *outside)
{
  bool const plain = engine->known.unknown <= MAX_PLAIN_CELLS;
  double log_scale;
  struct window const window
      = plain ? plain_window (engine) : tilted_window (engine, &log_scale);
  double total = 0;
  for (int32_t i = 0; i < window.span; i++)
    {
      window.weights[i] *= window.values[i];
      total += window.weights[i];
    }
  if (!(total > (plain ? 0 : MIN_DRAWN_TOTAL)))
    return false;

  *outside = window.mines - rng_pick (window.weights, window.span, rng);
  series_share (&engine->tree, engine->known.mines_left - *outside, rng);
  return true;
}
