/* Carrying counts forward through a graph, and weights back.

   The way back needs every row of counts again, and in a hard component they
   would take ten times the memory of the edges.  So such a component keeps
   only a row now and then, and those between are worked out anew from it.
   That is also faster than fetching them, as they stay in the cache.  */

#include <config.h>

#include "solver/graph.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/rng.h"
#include "minmax.h"

enum
{
  /* With two rows of weights, these come to 50 MiB.  */
  MAX_LAYERS = 1 << 18,
  MAX_EDGES = 7 << 18,
  MAX_KEPT = 7 << 18,
  MAX_PASSING = 6 << 18,
  /* A huge board may have this many edges, and kept counts, for each cell.  */
  ITEMS_PER_CELL = 2,
  /* A component keeps every row until it has this many counts,  */
  FEW_COUNTS = 1 << 13,
  /* and from then on about one count in this many.  */
  THINNING = 16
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

void
graph_free (struct graph *graph)
{
  free (graph->layers.items);
  free (graph->edges.items);
  free (graph->counts.items);
  free (graph->passing.items);
  free (graph->weights.items);
}

static double *
row_of (struct graph const *graph, struct layer const *layer)
{
  return (layer->kept ? graph->counts.items : graph->passing.items)
         + layer->start;
}

/* Add a layer, and return its row; or return null if GRAPH is full.  */
static double *
push_layer (struct graph *graph, struct group group, idx_t size, bool kept)
{
  idx_t const start = kept ? graph->counts.length : graph->passing.length;
  idx_t const end = start + size;
  if (size > MAX_ROW || graph->layers.length >= MAX (MAX_LAYERS, graph->extent)
      || (kept
          && end > MAX (MAX_KEPT, ITEMS_PER_CELL * (idx_t) graph->extent)))
    return NULL;

  VECTOR_RESERVE (graph->weights, 2 * size);
  if (kept)
    VECTOR_RESERVE (graph->counts, end);
  else
    VECTOR_RESERVE (graph->passing, end);
  graph->counts.length += kept ? size : 0;
  graph->passing.length = kept ? 0 : end;
  graph->carried += size;
  struct layer *layer = VECTOR_EXTEND (graph->layers, 1);
  *layer = (struct layer){ group, (int32_t) graph->edges.length,
                           (int32_t) size, (int32_t) start, kept };
  return row_of (graph, layer);
}

bool
graph_add_root (struct graph *graph, struct grid const *grid)
{
  graph->extent = grid_extent (grid);
  graph->carried = graph->cells = 0;
  double *row = push_layer (graph, (struct group){ 0 }, 1, true);
  if (row)
    *row = 1;
  return row != NULL;
}

bool
graph_reserve_edges (struct graph *graph, idx_t count)
{
  idx_t const total = graph->edges.length + count;
  if (total > MAX (MAX_EDGES, ITEMS_PER_CELL * (idx_t) graph->extent))
    return false;
  VECTOR_RESERVE (graph->edges, total);
  return true;
}

/* Fill LAYER's row from the one before, and return the work.  */
static int64_t
carry_counts (struct graph const *graph, struct layer const *layer)
{
  double const *before = row_of (graph, layer - 1);
  double *row = row_of (graph, layer);
  int64_t work = 0;
  memset (row, 0, layer->size * sizeof *row);
  for (int32_t i = layer[-1].edge_end; i < layer->edge_end; i++)
    {
      struct edge const edge = graph->edges.items[i];
      double const ways = choose[layer->group.size][edge.mines];
      double const *from = before + edge.from;
      double *to = row + edge.to;
      /* Two at a time, which compilers make one instruction of.  */
      int k = 0;
      for (; k + 1 < edge.length; k += 2)
        {
          double const first = to[k] + ways * from[k];
          double const second = to[k + 1] + ways * from[k + 1];
          to[k] = first;
          to[k + 1] = second;
        }
      if (k < edge.length)
        to[k] += ways * from[k];
      work += EDGE_STEPS + edge.length;
    }
  return work;
}

static bool
fits_in_double (double const *row, idx_t size)
{
  double sum = 0;
  for (idx_t i = 0; i < size; i++)
    sum += row[i];
  return sum < MAX_COUNT;
}

bool
graph_add_layer (struct graph *graph, struct group group, idx_t size,
                 bool last, int64_t *steps)
{
  bool const kept = last || graph->carried < FEW_COUNTS
                    || graph->passing.length >= THINNING * size
                    || graph->passing.length + size > MAX_PASSING;
  double const *row = push_layer (graph, group, size, kept);
  if (!row)
    return false;
  *steps
      += carry_counts (graph, &graph->layers.items[graph->layers.length - 1]);
  graph->cells += group.size;
  return graph->cells <= MAX_PLAIN_CELLS || fits_in_double (row, size);
}

/* Work out again the rows that were passed over just before LAYER.  */
static void
recall_rows (struct graph const *graph, struct layer const *layer)
{
  struct layer const *passed = layer;
  while (!passed[-1].kept)
    passed--;
  for (; passed < layer; passed++)
    carry_counts (graph, passed);
}

/* Given the weights LATER of LAYER's row, which are those of all ways to
   finish, store those of the row before in EARLIER.  Return LAYER's odds.  */
static struct group_odds
carry_weights (struct graph const *graph, struct layer const *layer,
               double const *later, double *earlier)
{
  double const *before = row_of (graph, layer - 1);
  int const size = layer->group.size;
  double mined = 0;
  double clear = 0;
  memset (earlier, 0, layer[-1].size * sizeof *earlier);
  for (int32_t i = layer[-1].edge_end; i < layer->edge_end; i++)
    {
      struct edge const edge = graph->edges.items[i];
      double const ways = choose[size][edge.mines];
      double const *counts = before + edge.from;
      double const *to = later + edge.to;
      double *from = earlier + edge.from;
      double flow = 0;
      for (int k = 0; k < edge.length; k++)
        {
          double const weight = ways * to[k];
          from[k] += weight;
          flow += counts[k] * weight;
        }
      mined += flow * edge.mines;
      clear += flow * (size - edge.mines);
    }
  return (struct group_odds){ layer->group,
                              certainty_of (mined > 0, clear > 0),
                              mined / (mined + clear) };
}

int64_t
graph_odds (struct graph *graph, idx_t root, idx_t count,
            double const *weights, struct group_odds *odds)
{
  int64_t work = 0;
  for (idx_t i = count - 1; i >= 0; i--)
    {
      struct layer const *layer = &graph->layers.items[root + 1 + i];
      assert (2 * (idx_t) layer[-1].size <= graph->weights.capacity);
      double *earlier
          = graph->weights.items + i % 2 * (graph->weights.capacity / 2);
      if (layer->kept)
        recall_rows (graph, layer);
      odds[i] = carry_weights (graph, layer, weights, earlier);
      weights = earlier;
      work += EDGE_STEPS + 2 * layer[-1].size;
    }
  return work;
}

/* CELL as a subset of GROUP's members: empty if it is not one of them.  */
static neighbor_set
as_member (struct group group, struct grid const *grid, cell_id cell)
{
  for (int i = 0; i < NEIGHBORS; i++)
    if (group.anchor + grid->step[i] == cell)
      return group.members & 1U << i;
  return 0;
}

void
graph_pin (struct graph *graph, idx_t root, idx_t count,
           struct grid const *grid, cell_id cell, bool mine)
{
  struct layer *layer = &graph->layers.items[root + 1];
  struct layer const *end = layer + count;
  while (layer < end && !as_member (layer->group, grid, cell))
    layer++;
  if (layer == end)
    return;

  layer->group.members ^= as_member (layer->group, grid, cell);
  layer->group.size--;
  for (int32_t i = layer[-1].edge_end; i < layer->edge_end; i++)
    {
      struct edge *edge = &graph->edges.items[i];
      int const others = edge->mines - mine;
      if (0 <= others && others <= layer->group.size)
        edge->mines = others;
      else
        edge->length = 0;
    }
  recall_rows (graph, layer);
  for (; layer < end; layer++)
    carry_counts (graph, layer);
}

int
graph_step_back (struct graph *graph, idx_t index, int32_t *place,
                 struct rng *rng)
{
  struct layer const *layer = &graph->layers.items[index];
  if (layer->kept)
    recall_rows (graph, layer);
  double const *before = row_of (graph, layer - 1);

  /* At most one edge leads to a count for each number of mines.  */
  double shares[NEIGHBORS + 1] = { 0 };
  int32_t sources[NEIGHBORS + 1] = { 0 };
  for (int32_t i = layer[-1].edge_end; i < layer->edge_end; i++)
    {
      struct edge const edge = graph->edges.items[i];
      int32_t const k = *place - edge.to;
      if (0 <= k && k < edge.length)
        {
          sources[edge.mines] = edge.from + k;
          shares[edge.mines]
              = choose[layer->group.size][edge.mines] * before[edge.from + k];
        }
    }
  int const mines = rng_pick (shares, layer->group.size + 1, rng);
  *place = sources[mines];
  return mines;
}
