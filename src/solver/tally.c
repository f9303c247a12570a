/* Counting the layouts of one component.

   The groups are taken one at a time, each making a layer of nodes.  A node
   stands for all partial layouts that leave the open clues with the same
   needs, and counts them by their number of mines.  An edge says how many
   mines the group gets.  The forward pass builds this graph; the backward
   pass carries the weight of the complete layouts along the same edges.  */

#include <config.h>

#include "solver/tally.h"

#include <stdlib.h>
#include <string.h>

#include "minmax.h"

enum
{
  /* Together these keep a store under 700 MB.  */
  MAX_NODES = 1 << 20,
  MAX_EDGES = 12 << 20,
  MAX_COUNTS = 22 << 20,
  /* The work of making an edge, as against adding one count.  */
  EDGE_STEPS = 24,
  SLOTS_PER_WORD = 16
};

#define MAX_COUNT 1e280

/* CHOOSE[N][K] is the number of ways to put K mines on N cells.  */
static double const choose[NEIGHBORS + 1][NEIGHBORS + 1] = {
  { 1 },
  { 1, 1 },
  { 1, 2, 1 },
  { 1, 3, 3, 1 },
  { 1, 4, 6, 4, 1 },
  { 1, 5, 10, 10, 5, 1 },
  { 1, 6, 15, 20, 15, 6, 1 },
  { 1, 7, 21, 35, 35, 21, 7, 1 },
  { 1, 8, 28, 56, 70, 56, 28, 8, 1 },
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
  int32_t counts;
};

struct nodes
{
  VECTOR (struct node) list;
};

/* FROM and TO are where the LENGTH counts that the edge joins begin.  */
struct edge
{
  int32_t from, to, length, mines;
};

struct layer
{
  struct group group;
  idx_t first_edge, edge_end;
};

/* A clue's progress while its component is counted.  */
struct progress
{
  uint8_t slot, room;
};

/* The effect of a group on the clues that it touches.  */
struct effect
{
  int count;
  struct progress clues[NEIGHBORS];
  struct needs opened; /* The needs of the clues that it opens.  */
  struct needs unit;   /* One mine, in each clue's slot.  */
};

struct tally_store
{
  VECTOR (struct layer) layers;
  VECTOR (struct edge) edges;
  VECTOR (double) counts;
  /* Scratch space.  */
  struct nodes before, after;
  VECTOR (int32_t) table; /* A hash table of AFTER, from 1.  */
  VECTOR (struct progress) progress;
  VECTOR (double) weights;
};

struct tally_store *
tally_store_new (void)
{
  return xzalloc (sizeof (struct tally_store));
}

void
tally_store_free (struct tally_store *store)
{
  free (store->layers.items);
  free (store->edges.items);
  free (store->counts.items);
  free (store->before.list.items);
  free (store->after.list.items);
  free (store->table.items);
  free (store->progress.items);
  free (store->weights.items);
  free (store);
}

void
tally_store_clear (struct tally_store *store)
{
  store->layers.length = store->edges.length = store->counts.length = 0;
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
      struct progress *stored = &store->progress.items[clue];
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
      effect.clues[effect.count++] = *stored = (struct progress){ slot, room };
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
          VECTOR_PUSH (store->after.list,
                       ((struct node){ needs, INT32_MAX, 0, 0 }));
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
      VECTOR_PUSH (store->edges,
                   ((struct edge){ from, to, source->most - source->fewest + 1,
                                   mines }));
    }
}

/* Give the new nodes their counts, along the edges of LAYER.  Return false if
   they do not fit in STORE or in a double.  */
static bool
carry_counts (struct tally_store *store, struct layer const *layer,
              int64_t *steps)
{
  idx_t const start = store->counts.length;
  idx_t end = start;
  for (idx_t i = 0; i < store->after.list.length; i++)
    {
      struct node *node = &store->after.list.items[i];
      node->counts = (int32_t) end;
      end += node->most - node->fewest + 1;
      if (end > MAX_COUNTS)
        return false;
    }
  memset (VECTOR_EXTEND (store->counts, end - start), 0,
          (end - start) * sizeof (double));

  double *counts = store->counts.items;
  int64_t work = 0;
  for (idx_t i = layer->first_edge; i < layer->edge_end; i++)
    {
      struct edge *edge = &store->edges.items[i];
      struct node const *source = &store->before.list.items[edge->from];
      struct node const *target = &store->after.list.items[edge->to];
      double const ways = choose[layer->group.size][edge->mines];
      edge->from = source->counts;
      edge->to
          = target->counts + source->fewest + edge->mines - target->fewest;
      for (int32_t k = 0; k < edge->length; k++)
        counts[edge->to + k] += ways * counts[edge->from + k];
      work += EDGE_STEPS + edge->length;
    }
  *steps += work;

  double sum = 0;
  for (idx_t i = start; i < end; i++)
    sum += counts[i];
  return sum < MAX_COUNT;
}

static enum tally_result
add_layer (struct tally_store *store, struct group group,
           struct effect const *effect, int64_t *steps)
{
  idx_t const sources = store->before.list.length;
  store->after.list.length = 0;
  store->table.length
      = MIN (2 * sources * (group.size + 1), 2 * (idx_t) MAX_NODES);
  VECTOR_RESERVE (store->table, store->table.length);
  memset (store->table.items, 0, store->table.length * sizeof (int32_t));

  struct layer layer = { group, store->edges.length, 0 };
  for (int32_t from = 0; from < sources; from++)
    {
      if (store->after.list.length > MAX_NODES
          || store->edges.length > MAX_EDGES)
        return TALLY_GAVE_UP;
      branch (store, from, group.size, effect);
    }
  layer.edge_end = store->edges.length;
  if (store->after.list.length == 0)
    return TALLY_IMPOSSIBLE;
  if (!carry_counts (store, &layer, steps))
    return TALLY_GAVE_UP;
  VECTOR_PUSH (store->layers, layer);

  struct nodes const spare = store->before;
  store->before = store->after;
  store->after = spare;
  return TALLY_DONE;
}

/* Make every entry of STORE's progress say that its clue is not open.  */
static void
clear_progress (struct tally_store *store, struct grid const *grid)
{
  store->progress.length = grid_extent (grid);
  VECTOR_RESERVE (store->progress, store->progress.length);
  memset (store->progress.items, 0,
          store->progress.length * sizeof (struct progress));
}

enum tally_result
tally_count (struct tally_store *store, struct tally *tally,
             struct knowledge const *known, struct order const *order,
             int64_t *steps, int64_t limit)
{
  if (store->progress.length < grid_extent (&known->grid))
    clear_progress (store, &known->grid);
  idx_t const first_edge = store->edges.length;
  *tally = (struct tally){ .first_layer = store->layers.length,
                           .layer_count = order->groups.length,
                           .first_count = store->counts.length };
  store->before.list.length = 0;
  VECTOR_PUSH (store->before.list,
               ((struct node){ .counts = (int32_t) tally->first_count }));
  VECTOR_PUSH (store->counts, 1);

  /* After a failure the effects alone go on, to close every clue again.  */
  enum tally_result result = TALLY_DONE;
  uint32_t free_slots = UINT32_MAX;
  for (idx_t i = 0; i < order->groups.length; i++)
    {
      struct group const group = order->groups.items[i];
      struct effect const effect
          = effect_of (store, known, group, &free_slots);
      if (result == TALLY_DONE)
        result = *steps > limit ? TALLY_GAVE_UP
                                : add_layer (store, group, &effect, steps);
    }

  if (result == TALLY_DONE)
    {
      struct node const *last = &store->before.list.items[0];
      tally->totals = last->counts;
      tally->fewest = last->fewest;
      tally->span = last->most - last->fewest + 1;
    }
  else
    {
      store->layers.length = tally->first_layer;
      store->edges.length = first_edge;
      store->counts.length = tally->first_count;
    }
  return result;
}

double const *
tally_totals (struct tally_store const *store, struct tally const *tally)
{
  return store->counts.items + tally->totals;
}

int64_t
tally_odds (struct tally_store *store, struct tally const *tally,
            double const *weights, struct odds_table *table)
{
  /* The weight of all ways to finish, in step with the counts.  */
  idx_t const inner = tally->totals - tally->first_count;
  VECTOR_RESERVE (store->weights, inner + tally->span);
  memset (store->weights.items, 0, inner * sizeof (double));
  memcpy (store->weights.items + inner, weights,
          tally->span * sizeof (double));

  struct group_odds *share = VECTOR_EXTEND (table->list, tally->layer_count);
  for (idx_t l = tally->layer_count - 1; l >= 0; l--)
    {
      struct layer const *layer = &store->layers.items[tally->first_layer + l];
      int const size = layer->group.size;
      double mined = 0;
      double clear = 0;
      for (idx_t i = layer->first_edge; i < layer->edge_end; i++)
        {
          struct edge const edge = store->edges.items[i];
          double const *counts = store->counts.items + edge.from;
          double *earlier
              = store->weights.items + (edge.from - tally->first_count);
          double const *later
              = store->weights.items + (edge.to - tally->first_count);
          double flow = 0;
          for (int32_t k = 0; k < edge.length; k++)
            {
              double const weight = choose[size][edge.mines] * later[k];
              earlier[k] += weight;
              flow += counts[k] * weight;
            }
          mined += flow * edge.mines;
          clear += flow * (size - edge.mines);
        }
      share[l] = (struct group_odds){ layer->group,
                                      verdict_of (mined > 0, clear > 0),
                                      mined / (mined + clear) };
    }
  return 2 * inner + EDGE_STEPS * tally->layer_count;
}
