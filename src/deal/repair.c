/* Moving mines until a board needs no guess.

   Play with the one-clue and two-clue rules.  When they stop, take a clue and
   trade mines with other unknown cells until its own are all safe or all
   mines.  Changing only unknown cells spoils no earlier step: a one-clue step
   left none around its clue, and a two-clue step left only cells that both
   clues share, which change both numbers alike.  So one pass is enough.

   Play can still end early, walled in by mines or with nothing left to trade.
   Then go back to an earlier stop, and either deal the wall again or, near
   the end, fill the leftover cells with mines.  */

#include <config.h>

#include "deal/no-guess.h"

#include <stdlib.h>

#include "solver/deduce.h"

enum
{
  /* How many cells to try for a trade before settling for a worse one.  */
  TRADE_TRIES = 40,
  MIN_RETREATS = 40
};

/* A time at which the rules stopped.  */
struct stop
{
  idx_t length; /* Of the trail.  */
  idx_t oldest;
};

struct repair
{
  struct layout *layout;
  bool evenly;
  struct rng *rng;
  int64_t steps;
  enum reasoning reasoning;
  /* Its view goes stale as mines are traded, so it never asks the solver.  */
  struct player player;
  idx_t oldest; /* No clue before here on the trail has unknown cells.  */
  VECTOR (struct stop) stops;
  /* The cells that may be traded, and some that have become known since.  */
  VECTOR (cell_id) pool;
  /* The cells that were left over, and are now mines for good.  */
  struct layout filled;
};

static bool
is_unknown (struct repair const *repair, cell_id cell)
{
  return repair->player.known.facts[cell].state == STATE_UNKNOWN;
}

/* Turn the unknown CELL from safe to mine or back, and correct its clues.  */
static void
flip (struct repair *repair, cell_id cell)
{
  struct knowledge *known = &repair->player.known;
  layout_toggle (repair->layout, cell);
  for (neighbor_set clues = known->facts[cell].clues; clues;)
    {
      struct fact *clue
          = &known->facts[neighbors_pop_cell (&clues, &known->grid, cell)];
      clue->need
          = (int8_t) (clue->need
                      + (layout_has_mine (repair->layout, cell) ? 1 : -1));
    }
}

/* Return a random unknown cell, not next to CLUE, that is a mine or not as
   MINED says.  Prefer one that touches no clue.  Return NO_CELL if none.  */
static cell_id
find_partner (struct repair *repair, cell_id clue, bool mined)
{
  cell_id fallback = NO_CELL;
  for (idx_t tries = 0;
       repair->pool.length > 0
       && tries < (fallback != NO_CELL
                       ? TRADE_TRIES
                       : TRADE_TRIES + 4 * repair->pool.length);)
    {
      cell_id *slot = &repair->pool.items[rng_below (
          repair->rng, (int32_t) repair->pool.length)];
      cell_id const cell = *slot;
      if (!is_unknown (repair, cell))
        {
          *slot = repair->pool.items[--repair->pool.length];
          continue;
        }
      tries++;
      repair->steps -= tries % 8 == 0;
      if (layout_has_mine (repair->layout, cell) != mined
          || grid_adjacent (&repair->player.known.grid, cell, clue))
        continue;
      if (!repair->player.known.facts[cell].clues)
        return cell;
      fallback = cell;
    }
  return fallback;
}

static void
examine_clues_of (struct repair *repair, cell_id cell)
{
  for (neighbor_set clues = repair->player.known.facts[cell].clues; clues;)
    deduce_examine (
        &repair->player.known,
        neighbors_pop_cell (&clues, &repair->player.known.grid, cell));
}

/* Make CLUE's unknown cells all mines if MINED, else all safe.  If that
   cannot be done, change nothing and return false.  */
static bool
make_uniform (struct repair *repair, cell_id clue, bool mined)
{
  cell_id flipped[2 * NEIGHBORS];
  int count = 0;
  bool done = true;
  for (neighbor_set cells = repair->player.known.facts[clue].unknown;
       cells && done;)
    {
      cell_id const cell
          = neighbors_pop_cell (&cells, &repair->player.known.grid, clue);
      if (layout_has_mine (repair->layout, cell) == mined)
        continue;
      cell_id const partner = layout_has_mine (&repair->filled, cell)
                                  ? NO_CELL
                                  : find_partner (repair, clue, mined);
      done = partner != NO_CELL;
      if (done)
        {
          flip (repair, flipped[count++] = cell);
          flip (repair, flipped[count++] = partner);
        }
    }
  for (int i = 0; i < count; i++)
    if (done)
      examine_clues_of (repair, flipped[i]);
    else
      flip (repair, flipped[i]);
  return done;
}

/* The trail's entry INDEX if it is a clue with unknown cells, else NO_CELL. */
static cell_id
live_clue_at (struct knowledge const *known, idx_t index)
{
  struct trail_entry const entry = known->trail.items[index];
  return entry.is_number && known->facts[entry.cell].room > 0 ? entry.cell
                                                              : NO_CELL;
}

static bool
is_only_clue (struct repair const *repair, cell_id clue)
{
  for (idx_t i = repair->oldest; i < repair->player.known.trail.length; i++)
    {
      cell_id const other = live_clue_at (&repair->player.known, i);
      if (other != NO_CELL && other != clue)
        return false;
    }
  return true;
}

/* Whether to fill CLUE rather than clear it.  Clearing pushes mines ahead, so
   fill when they are denser there, to keep them spread evenly; but not if
   that takes more trades, or closes the only way on.  */
static bool
should_fill (struct repair *repair, cell_id clue)
{
  struct knowledge const *known = &repair->player.known;
  struct fact const *fact = &known->facts[clue];
  double const density
      = (double) repair->layout->mines / grid_area (&known->grid);
  return known->mines_left > density * known->unknown
         && 2 * fact->need >= fact->room && !is_only_clue (repair, clue);
}

/* Mend the oldest clue that can be, while there is still much to trade with.
   Return false if none can.  */
static bool
unstick (struct repair *repair)
{
  struct knowledge const *known = &repair->player.known;
  for (idx_t i = repair->oldest; i < known->trail.length && repair->steps > 0;
       i++)
    {
      cell_id const clue = live_clue_at (known, i);
      if (clue == NO_CELL)
        {
          repair->oldest += i == repair->oldest;
          continue;
        }
      bool const fill = repair->evenly && should_fill (repair, clue);
      if (make_uniform (repair, clue, fill)
          || make_uniform (repair, clue, !fill))
        return true;
    }
  return false;
}

static void
fill_pool (struct repair *repair)
{
  int32_t const extent = grid_extent (&repair->player.known.grid);
  repair->pool.length = 0;
  for (cell_id cell = 0; cell < extent; cell++)
    if (is_unknown (repair, cell) && !layout_has_mine (&repair->filled, cell))
      VECTOR_PUSH (repair->pool, cell);
  repair->steps -= extent / 32 + 1;
}

/* Go back one stop, which makes the cells settled since tradable again.
   Return false if there is none.  */
static bool
go_back (struct repair *repair)
{
  struct knowledge *known = &repair->player.known;
  if (repair->stops.length == 0)
    return false;
  struct stop const stop = repair->stops.items[--repair->stops.length];
  for (idx_t i = stop.length; i < known->trail.length; i++)
    {
      cell_id const cell = known->trail.items[i].cell;
      if (!known->trail.items[i].is_number
          && !layout_has_mine (&repair->filled, cell))
        VECTOR_PUSH (repair->pool, cell);
    }
  player_undo (&repair->player, stop.length);
  repair->oldest = stop.oldest;
  repair->steps -= stop.length / 32 + 1;
  return true;
}

/* Play is walled in with much left: deal the last few steps again.  */
static bool
break_wall (struct repair *repair)
{
  idx_t const old = repair->pool.length;
  do
    if (!go_back (repair))
      return false;
  while (repair->stops.length > 0 && rng_below (repair->rng, 2));

  for (idx_t i = old; i < repair->pool.length; i++)
    {
      cell_id const cell = repair->pool.items[i];
      cell_id const other
          = repair->pool
                .items[rng_below (repair->rng, (int32_t) repair->pool.length)];
      if (is_unknown (repair, other)
          && layout_has_mine (repair->layout, cell)
                 != layout_has_mine (repair->layout, other))
        {
          flip (repair, cell);
          flip (repair, other);
        }
    }
  return true;
}

/* Go back until there are enough unknown mines to fill the cells that are
   unknown now, and fill them.  */
static bool
fill_leftovers (struct repair *repair)
{
  struct knowledge const *known = &repair->player.known;
  int32_t const extent = grid_extent (&known->grid);
  int32_t const spare = known->unknown / 4;
  for (cell_id cell = 0; cell < extent; cell++)
    if (is_unknown (repair, cell) && !layout_has_mine (&repair->filled, cell))
      layout_toggle (&repair->filled, cell);
  do
    if (!go_back (repair))
      return false;
  while (known->mines_left < repair->filled.mines + spare);
  fill_pool (repair);

  for (cell_id cell = 0; cell < extent; cell++)
    if (layout_has_mine (&repair->filled, cell)
        && !layout_has_mine (repair->layout, cell))
      {
        cell_id const partner = find_partner (repair, NO_CELL, true);
        if (partner == NO_CELL)
          return false;
        flip (repair, cell);
        flip (repair, partner);
      }
  return true;
}

static void
note_stop (struct repair *repair, idx_t length)
{
  VECTOR_PUSH (repair->stops, ((struct stop){ length, repair->oldest }));
}

static bool
retreat (struct repair *repair)
{
  struct knowledge *known = &repair->player.known;
  int32_t const safe_left = known->unknown - known->mines_left;
  int32_t const safe = grid_area (&known->grid) - repair->layout->mines;
  bool const nearly_done
      = safe_left <= safe / 8 + 1 && known->unknown < repair->layout->mines;
  if (!(nearly_done ? fill_leftovers (repair) : break_wall (repair)))
    return false;

  /* A wall may need breaking from the same stop again.  */
  if (!nearly_done)
    note_stop (repair, known->trail.length);
  for (cell_id clue = knowledge_next_clue (known, NO_CELL); clue != NO_CELL;
       clue = knowledge_next_clue (known, clue))
    deduce_examine (known, clue);
  return true;
}

static bool
run (struct repair *repair)
{
  struct knowledge const *known = &repair->player.known;
  for (int32_t retreats = MIN_RETREATS + grid_area (&known->grid) / 4;
       repair->steps > 0;)
    {
      repair->steps -= player_play (&repair->player, repair->reasoning);
      if (player_knows_all (&repair->player))
        return true;
      idx_t const stop = known->trail.length;
      if (unstick (repair))
        note_stop (repair, stop);
      else if (--retreats == 0 || !retreat (repair))
        return false;
    }
  return false;
}

static void
take_as_known (struct repair *repair, struct layout const *settled)
{
  int32_t const extent = grid_extent (&settled->grid);
  for (cell_id cell = 0; cell < extent; cell++)
    if (layout_has_mine (settled, cell) && is_unknown (repair, cell))
      knowledge_settle (&repair->player.known, cell,
                        layout_has_mine (repair->layout, cell) ? STATE_MINE
                                                               : STATE_SAFE);
}

bool
repair_layout (struct layout *layout, struct repair_plan const *plan,
               struct rng *rng, int64_t *steps)
{
  struct repair repair = { .layout = layout,
                           .evenly = plan->evenly,
                           .reasoning = plan->reasoning,
                           .rng = rng,
                           .steps = *steps,
                           .filled = layout_make (&layout->grid) };
  player_begin (&repair.player, layout, plan->first);
  if (plan->settled)
    take_as_known (&repair, plan->settled);
  fill_pool (&repair);

  bool const done = run (&repair);
  *steps = repair.steps;
  player_free (&repair.player);
  layout_free (&repair.filled);
  free (repair.stops.items);
  free (repair.pool.items);
  return done;
}
