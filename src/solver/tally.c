/* Counting the layouts of one component.

   The groups are taken one at a time, each making a layer of nodes.  A node
   stands for all partial layouts that leave the open clues with the same
   needs, and counts them by their number of mines.  An edge says how many
   mines the group gets.  This file finds the nodes and edges, and
   graph.c does the arithmetic along them.  */

#include <config.h>

#include "solver/tally.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "minmax.h"

enum
{
  /* In a layer.  Two layers of them, and the table, take 4.5 MiB.  */
  MAX_NODES = 1 << 16,
  SLOTS_PER_WORD = 16
};

/* What the open clues still need, at four bits to a slot.  */
struct needs
{
  uint64_t word[MAX_OPEN_CLUES / SLOTS_PER_WORD];
};

struct node
{
  struct needs needs;
  int32_t fewest, most;
  int32_t start; /* Of its counts, in the layer's row.  */
};

struct nodes
{
  VECTOR (struct node) list;
};

/* A clue's progress while its component is counted.  */
struct open_clue
{
  uint8_t slot, room;
};

/* The effect of a group on the clues that it touches.  */
struct effect
{
  int count;
  struct open_clue clues[NEIGHBORS];
  struct needs opened; /* The needs of the clues that it opens.  */
  struct needs unit;   /* One mine, in each clue's slot.  */
};

struct tally_store
{
  struct graph graph;
  /* Scratch space.  */
  struct nodes before, after;
  VECTOR (int32_t) table; /* A hash table of AFTER, from 1.  */
  VECTOR (struct open_clue) progress;
};

struct tally_store *
tally_store_new (void)
{
  return xzalloc (sizeof (struct tally_store));
}

void
tally_store_free (struct tally_store *store)
{
  graph_free (&store->graph);
  free (store->before.list.items);
  free (store->after.list.items);
  free (store->table.items);
  free (store->progress.items);
  free (store);
}

struct tally_mark
tally_store_mark (struct tally_store const *store)
{
  struct graph const *graph = &store->graph;
  return (struct tally_mark){ graph->layers.length, graph->edges.length,
                              graph->counts.length };
}

void
tally_store_rewind (struct tally_store *store, struct tally_mark mark)
{
  store->graph.layers.length = mark.layers;
  store->graph.edges.length = mark.edges;
  store->graph.counts.length = mark.counts;
}

static void
needs_add (struct needs *needs, unsigned slot, int amount)
{
  needs->word[slot / SLOTS_PER_WORD] += (uint64_t) amount
                                        << slot % SLOTS_PER_WORD * 4;
}

static int
needs_get (struct needs const *needs, unsigned slot)
{
  return (int) (needs->word[slot / SLOTS_PER_WORD] >> slot % SLOTS_PER_WORD * 4
                & 15);
}

/* Work out GROUP's effect.  *FREE_SLOTS has a bit for each unused slot.  */
static struct effect
effect_of (struct tally_store *store, struct knowledge const *known,
           struct group group, uint32_t *free_slots)
{
  struct effect effect = { 0 };
  uint32_t released = 0;
  cell_id const cell = group_first_cell (group, &known->grid);
  for (neighbor_set around = known->facts[cell].clues; around;)
    {
      cell_id const clue = neighbors_pop_cell (&around, &known->grid, cell);
      struct open_clue *stored = &store->progress.items[clue];
      int slot = stored->slot;
      int room = stored->room;
      if (room == 0)
        {
          slot = lowest_bit (*free_slots);
          room = neighbors_size (known->facts[clue].unknown);
          *free_slots &= *free_slots - 1;
          needs_add (&effect.opened, slot, known->facts[clue].need);
        }
      room -= group.size;
      needs_add (&effect.unit, slot, 1);
      released |= (uint32_t) (room == 0) << slot;
      effect.clues[effect.count++] = *stored
          = (struct open_clue){ slot, room };
    }
  *free_slots |= released;
  return effect;
}

/* Return the index of the new layer's node for NEEDS, adding it if need be. */
static int32_t
find_node (struct tally_store *store, struct needs needs)
{
  uint64_t const hash
      = (needs.word[0] + needs.word[1] * UINT64_C (0xbf58476d1ce4e5b9))
        * UINT64_C (0x9e3779b97f4a7c15);
  idx_t const size = store->table.length;
  for (idx_t i = (idx_t) ((hash >> 32) * size >> 32);;
       i = i + 1 < size ? i + 1 : 0)
    {
      int32_t *entry = &store->table.items[i];
      if (*entry == 0)
        {
          store->after.list.items[store->after.list.length++]
              = (struct node){ needs, INT32_MAX, 0, 0 };
          *entry = (int32_t) store->after.list.length;
          return *entry - 1;
        }
      struct needs const *found = &store->after.list.items[*entry - 1].needs;
      if (found->word[0] == needs.word[0] && found->word[1] == needs.word[1])
        return *entry - 1;
    }
}

/* Add the edges from the node FROM; for now, their ends are nodes.  */
static void
branch (struct tally_store *store, int32_t from, int size,
        struct effect const *effect)
{
  struct node const *source = &store->before.list.items[from];
  struct needs const needs
      = { { source->needs.word[0] + effect->opened.word[0],
            source->needs.word[1] + effect->opened.word[1] } };
  int fewest = 0;
  int most = size;
  for (int i = 0; i < effect->count; i++)
    {
      int const need = needs_get (&needs, effect->clues[i].slot);
      fewest = MAX (fewest, need - effect->clues[i].room);
      most = MIN (most, need);
    }

  for (int mines = fewest; mines <= most; mines++)
    {
      struct needs const left
          = { { needs.word[0] - mines * effect->unit.word[0],
                needs.word[1] - mines * effect->unit.word[1] } };
      int32_t const to = find_node (store, left);
      struct node *target = &store->after.list.items[to];
      target->fewest = MIN (target->fewest, source->fewest + mines);
      target->most = MAX (target->most, source->most + mines);
      store->graph.edges.items[store->graph.edges.length++]
          = (struct edge){ .from = from, .to = to, .mines = mines };
    }
}

/* Find the new layer's nodes and edges.  Return false if they do not fit.  */
static bool
branch_all (struct tally_store *store, int size, struct effect const *effect)
{
  idx_t const sources = store->before.list.length;
  idx_t const most_edges = sources * (size + 1);
  idx_t const most_nodes = MIN (most_edges, MAX_NODES + size + 1);
  store->after.list.length = 0;
  store->table.length = 2 * most_nodes;
  VECTOR_RESERVE (store->table, store->table.length);
  VECTOR_RESERVE (store->after.list, most_nodes);
  if (!graph_reserve_edges (&store->graph, most_edges))
    return false;

  memset (store->table.items, 0, store->table.length * sizeof (int32_t));
  for (int32_t from = 0; from < sources; from++)
    {
      branch (store, from, size, effect);
      if (store->after.list.length > MAX_NODES)
        return false;
    }
  return true;
}

/* Give the new nodes their places in a row, and point the edges from FIRST on
   at counts.  Return the size of the row, or 0 if it is too large.  */
static idx_t
lay_out_row (struct tally_store *store, idx_t first)
{
  int32_t size = 0;
  for (idx_t i = 0; i < store->after.list.length; i++)
    {
      struct node *node = &store->after.list.items[i];
      node->start = size;
      size += node->most - node->fewest + 1;
      if (size > MAX_ROW || size - node->start > MAX_EDGE_LENGTH)
        return 0;
    }
  for (idx_t i = first; i < store->graph.edges.length; i++)
    {
      struct edge *edge = &store->graph.edges.items[i];
      struct node const *source = &store->before.list.items[edge->from];
      struct node const *target = &store->after.list.items[edge->to];
      int const shift = source->fewest + edge->mines - target->fewest;
      *edge = (struct edge){ source->start, source->most - source->fewest + 1,
                             target->start + shift, edge->mines };
    }
  return size;
}

static enum tally_result
add_layer (struct tally_store *store, struct group group,
           struct effect const *effect, bool last, int64_t *steps)
{
  idx_t const first_edge = store->graph.edges.length;
  if (!branch_all (store, group.size, effect))
    return TALLY_GAVE_UP;
  if (store->after.list.length == 0)
    return TALLY_IMPOSSIBLE;
  idx_t const size = lay_out_row (store, first_edge);
  if (size == 0 || !graph_add_layer (&store->graph, group, size, last, steps))
    return TALLY_GAVE_UP;

  struct nodes const spare = store->before;
  store->before = store->after;
  store->after = spare;
  return TALLY_DONE;
}

/* Begin a component on GRID, with no clue open.  Return false if STORE is
   full.  */
static bool
begin (struct tally_store *store, struct grid const *grid)
{
  idx_t const extent = grid_extent (grid);
  if (store->progress.length < extent)
    {
      VECTOR_RESERVE (store->progress, extent);
      store->progress.length = extent;
      memset (store->progress.items, 0, extent * sizeof (struct open_clue));
    }
  store->before.list.length = 0;
  VECTOR_PUSH (store->before.list, ((struct node){ 0 }));
  return graph_add_root (&store->graph, grid);
}

enum tally_result
tally_count (struct tally_store *store, struct tally *tally,
             struct knowledge const *known, struct order const *order,
             int64_t *steps, int64_t limit)
{
  struct tally_mark const mark = tally_store_mark (store);
  idx_t const count = order->groups.length;
  *tally = (struct tally){ .root = mark.layers, .layer_count = count };
  if (!begin (store, &known->grid))
    return TALLY_GAVE_UP;

  /* After a failure the effects alone go on, to close every clue again.  */
  enum tally_result result = TALLY_DONE;
  uint32_t free_slots = UINT32_MAX;
  for (idx_t i = 0; i < count; i++)
    {
      struct group const group = order->groups.items[i];
      struct effect const effect
          = effect_of (store, known, group, &free_slots);
      if (result == TALLY_DONE)
        result = *steps > limit ? TALLY_GAVE_UP
                                : add_layer (store, group, &effect,
                                             i == count - 1, steps);
    }

  /* Every clue is closed, so one node stands for all layouts.  */
  assert (free_slots == UINT32_MAX);
  if (result == TALLY_DONE)
    {
      assert (store->before.list.length == 1);
      struct node const *last = &store->before.list.items[0];
      tally->fewest = last->fewest;
      tally->span = last->most - last->fewest + 1;
      tally->totals = store->graph.counts.length - tally->span;
    }
  else
    tally_store_rewind (store, mark);
  return result;
}

double const *
tally_totals (struct tally_store const *store, struct tally const *tally)
{
  return store->graph.counts.items + tally->totals;
}

int64_t
tally_odds (struct tally_store *store, struct tally const *tally,
            double const *weights, struct odds_table *table)
{
  return graph_odds (&store->graph, tally->root, tally->layer_count, weights,
                     VECTOR_EXTEND (table->list, tally->layer_count));
}

bool
tally_pin (struct tally_store *store, struct tally const *tally,
           struct grid const *grid, cell_id cell, bool mine)
{
  graph_pin (&store->graph, tally->root, tally->layer_count, grid, cell, mine);
  double const *counts = tally_totals (store, tally);
  for (int32_t k = 0; k < tally->span; k++)
    if (counts[k] > 0)
      return true;
  return false;
}

void
tally_pick (struct tally_store *store, struct tally const *tally,
            int32_t mines, struct rng *rng,
            void (*fill) (void *context, struct group group, int mines),
            void *context)
{
  struct graph *graph = &store->graph;
  int32_t place = mines - tally->fewest;
  for (idx_t i = tally->root + tally->layer_count; i > tally->root; i--)
    fill (context, graph->layers.items[i].group,
          graph_step_back (graph, i, &place, rng));
}
