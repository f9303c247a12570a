/* Coin tosses.

   Two layouts that differ in a few cells cannot be told apart, short of
   opening one of those, when every cell that would show the difference is a
   mine.  The common shapes are two cells side by side and the diagonals of
   a square.  */

#include <config.h>

#include "solver/guess/toss.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "solver/deduce.h"

enum
{
  MAX_SPOTS = 8,
  /* A toss that needs more mines than this to come about is too unlikely.  */
  MAX_MISSING = 2,
  MAX_CHAIN = 2 * MAX_TOSS_SIDE
};

struct spot
{
  int8_t down, right;
};

/* The first SIDES spots are the toss: mine and safe by turns, or the reverse.
   The others are the cells that would tell which.  */
struct shape
{
  int sides;
  struct spot spots[MAX_SPOTS];
};

static struct shape const shapes[] = {
  { 2,
    { { 0, 0 },
      { 0, 1 },
      { -1, -1 },
      { 0, -1 },
      { 1, -1 },
      { -1, 2 },
      { 0, 2 },
      { 1, 2 } } },
  { 2,
    { { 0, 0 },
      { 1, 0 },
      { -1, -1 },
      { -1, 0 },
      { -1, 1 },
      { 2, -1 },
      { 2, 0 },
      { 2, 1 } } },
  { 4,
    { { 0, 0 },
      { 0, 1 },
      { 1, 1 },
      { 1, 0 },
      { -1, -1 },
      { -1, 2 },
      { 2, -1 },
      { 2, 2 } } },
};

enum
{
  SHAPES = sizeof shapes / sizeof *shapes
};

/* A shape on the board: its sides, then the unknown cells that would tell.  */
struct toss
{
  int sides, count;
  cell_id cells[MAX_SPOTS];
};

/* Put SHAPE so that its spot ROLE is on CELL.  Return false unless that makes
   a toss with at most MAX_MISSING more mines.  */
static bool
place (struct knowledge const *known, struct shape const *shape, int role,
       cell_id cell, struct toss *toss)
{
  int32_t const stride = known->grid.stride;
  cell_id const origin
      = cell - shape->spots[role].down * stride - shape->spots[role].right;
  *toss = (struct toss){ .sides = shape->sides };
  if (origin < 0)
    return false;

  /* Once the sides are real cells, the other spots are within the border.  */
  for (int i = 0; i < MAX_SPOTS; i++)
    {
      cell_id const spot
          = origin + shape->spots[i].down * stride + shape->spots[i].right;
      enum state const state = known->facts[spot].state;
      if (state == STATE_UNKNOWN)
        toss->cells[toss->count++] = spot;
      else if (i < shape->sides || state == STATE_SAFE || state == STATE_CLUE)
        return false;
    }
  return toss->count - toss->sides <= MAX_MISSING;
}

/* The chance that TOSS comes about and falls one given way.  */
static double
chance_of (struct engine *engine, struct odds const *odds,
           struct toss const *toss)
{
  if (engine_overdue (engine))
    return 0;
  idx_t const mark = engine->known.trail.length;
  for (int i = 0; i < toss->count; i++)
    knowledge_settle (&engine->known, toss->cells[i],
                      i < toss->sides && i % 2 ? STATE_SAFE : STATE_MINE);
  struct odds then;
  bool const possible = odds_count (engine, &then) == TALLY_DONE;
  knowledge_undo (&engine->known, mark);
  assert (!possible || then.log_layouts < odds->log_layouts + 1e-3);
  return possible ? exp (then.log_layouts - odds->log_layouts) : 0;
}

/* Whether CELL is a mine only as a side of one of the shapes.  */
static bool
only_in_shape (struct engine *engine, struct odds const *odds,
               double const *risks, cell_id cell)
{
  for (int s = 0; s < SHAPES; s++)
    for (int role = 0; role < shapes[s].sides; role++)
      {
        struct toss toss;
        bool likely = place (&engine->known, &shapes[s], role, cell, &toss);
        for (int i = 0; likely && i < toss.count; i++)
          likely = risks[toss.cells[i]] > risks[cell] - RISK_TOLERANCE;
        if (likely
            && chance_of (engine, odds, &toss) > risks[cell] - RISK_TOLERANCE)
          return true;
      }
  return false;
}

static bool
is_even (double risk)
{
  return fabs (risk - 0.5) < RISK_TOLERANCE;
}

/* Whether turning over the COUNT settled CELLS would change neither the total
   nor the number of any other cell.  */
static bool
flips_unseen (struct knowledge const *known, cell_id const *cells, int count)
{
  int balance = 0;
  for (int i = 0; i < count; i++)
    {
      balance += known->facts[cells[i]].state == STATE_MINE ? 1 : -1;
      for (int d = 0; d < NEIGHBORS; d++)
        {
          cell_id const watcher = cells[i] + known->grid.step[d];
          int change = 0;
          bool blind = known->facts[watcher].state == STATE_MINE
                       || known->facts[watcher].state == STATE_BORDER;
          for (int j = 0; j < count && !blind; j++)
            {
              blind = cells[j] == watcher;
              if (grid_adjacent (&known->grid, cells[j], watcher))
                change += known->facts[cells[j]].state == STATE_MINE ? 1 : -1;
            }
          if (!blind && change != 0)
            return false;
        }
    }
  return balance == 0;
}

/* The cells that follow from one being a mine; +1 for a mine, -1 for safe.  */
struct chain
{
  int count;
  cell_id cells[MAX_CHAIN];
  int signs[MAX_CHAIN];
};

/* How to find them: by RULES, and then by the odds of ENGINE, which has KNOWN,
   unless it is null.  */
struct reasoner
{
  struct knowledge *known;
  cell_id (*rules) (struct knowledge *known);
  struct engine *engine;
};

static void
suppose (struct reasoner reasoner, cell_id cell, enum state state)
{
  knowledge_settle (reasoner.known, cell, state);
  reasoner.rules (reasoner.known);
  struct odds odds = { 0 };
  if (reasoner.engine && odds_compute (reasoner.engine, &odds) == TALLY_DONE)
    odds_settle (&odds, reasoner.known);
  free (odds.table.list.items);
}

static int
sign_of (struct knowledge const *known, cell_id cell)
{
  enum state const state = known->facts[cell].state;
  return (state == STATE_MINE) - (state == STATE_SAFE);
}

/* The cells that CELL decides, in opposite ways as a mine and as safe.  */
static struct chain
find_chain (struct reasoner reasoner, cell_id cell)
{
  struct knowledge *known = reasoner.known;
  struct chain chain = { 0 };
  idx_t const mark = known->trail.length;
  suppose (reasoner, cell, STATE_MINE);
  for (idx_t i = mark; i < known->trail.length && chain.count < MAX_CHAIN; i++)
    {
      chain.cells[chain.count] = known->trail.items[i].cell;
      chain.signs[chain.count++] = sign_of (known, known->trail.items[i].cell);
    }
  knowledge_undo (known, mark);

  suppose (reasoner, cell, STATE_SAFE);
  int kept = 0;
  for (int i = 0; i < chain.count; i++)
    if (sign_of (known, chain.cells[i]) == -chain.signs[i])
      {
        chain.cells[kept] = chain.cells[i];
        chain.signs[kept++] = chain.signs[i];
      }
  chain.count = kept;
  knowledge_undo (known, mark);
  return chain;
}

/* Whether CELL decides a chain that is one toss: its two layouts differ only
   to someone who guesses.  If so, add its cells to SIDES, unless that is null.
   A guess uses only single numbers, as a longer chain would change the play.
 */
static bool
starts_chain (struct reasoner reasoner, cell_id cell, struct toss_sides *sides)
{
  struct knowledge *known = reasoner.known;
  struct chain const chain = find_chain (reasoner, cell);
  idx_t const mark = known->trail.length;
  for (int i = 0; i < chain.count; i++)
    knowledge_settle (known, chain.cells[i],
                      chain.signs[i] > 0 ? STATE_MINE : STATE_SAFE);
  bool const unseen = flips_unseen (known, chain.cells, chain.count);
  knowledge_undo (known, mark);
  for (int i = 0, others = 0; unseen && sides && i < chain.count; i++)
    if (chain.signs[i] > 0)
      sides->own[sides->size++] = chain.cells[i];
    else
      sides->other[others++] = chain.cells[i];
  return unseen;
}

cell_id
toss_forced (struct engine *engine, struct odds const *odds,
             double const *risks)
{
  struct reasoner const by_singles = { &engine->known, deduce_singles, NULL };
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      struct group_odds const *entry = &odds->table.list.items[i];
      for (neighbor_set cells = entry->group.members;
           cells && entry->risk < 0.5 + RISK_TOLERANCE;)
        {
          cell_id const cell = neighbors_pop_cell (&cells, &engine->known.grid,
                                                   entry->group.anchor);
          if ((is_even (entry->risk) && starts_chain (by_singles, cell, NULL))
              || only_in_shape (engine, odds, risks, cell))
            return cell;
        }
    }
  return NO_CELL;
}

double
toss_relief (struct engine *engine, struct odds const *odds, cell_id cell)
{
  double relief = 0;
  for (int s = 0; s < SHAPES; s++)
    for (int role = 0; role < MAX_SPOTS; role++)
      {
        struct toss toss;
        if (place (&engine->known, &shapes[s], role, cell, &toss))
          relief += chance_of (engine, odds, &toss);
      }
  return relief;
}

bool
toss_is_endless (struct knowledge *known, cell_id cell)
{
  deduce_all (known);
  return starts_chain ((struct reasoner){ known, deduce_all, NULL }, cell,
                       NULL);
}

bool
toss_find_sides (struct engine *engine, cell_id cell, double risk,
                 struct toss_sides *sides)
{
  struct reasoner const by_rules = { &engine->known, deduce_all, NULL };
  struct reasoner const by_odds = { &engine->known, deduce_all, engine };
  sides->size = 0;
  deduce_all (&engine->known);
  return is_even (risk)
         && (starts_chain (by_rules, cell, sides)
             || (!engine_overdue (engine)
                 && starts_chain (by_odds, cell, sides)));
}
