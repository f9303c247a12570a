/* The graphs along which layouts are counted, and the counts that they carry.

   Each group of a component adds a layer: a row of counts, and the edges that
   lead to it from the row before.  Counts flow forward along the edges, and
   weights flow back.

   Counts are doubles, but whole numbers, and weights have a floor far above
   the least double.  Nothing is subtracted and nothing underflows, so a sum
   is zero exactly when no layout exists.  */

#ifndef SOLVER_GRAPH_H
#define SOLVER_GRAPH_H

#include "board/rng.h"
#include "solver/order.h"

enum certainty
{
  CERTAINTY_OPEN,
  CERTAINTY_SAFE,
  CERTAINTY_MINE
};

/* The odds of each cell of a group.  */
struct group_odds
{
  struct group group;
  enum certainty certainty;
  double risk;
};

enum
{
  /* Two to this power fits in a double, with room to spare.  */
  MAX_PLAIN_CELLS = 900,
  MAX_ROW = 1 << 18,
  MAX_EDGE_LENGTH = (1 << 12) - 1,
  /* The work of making an edge, as against adding one count.  */
  EDGE_STEPS = 24
};

/* Putting MINES mines on a layer's group leads from LENGTH counts at FROM in
   the row before to as many at TO in the layer's own.  */
struct edge
{
  unsigned from : 20, length : 12;
  unsigned to : 20, mines : 12;
};

struct layer
{
  struct group group;
  int32_t edge_end; /* Its edges begin where those before end.  */
  int32_t size;     /* Of its row.  */
  /* Where the row is: in the graph's COUNTS if KEPT, else in its PASSING.  */
  int32_t start;
  bool kept;
};

/* The layers of many components.  Each begins with a root, which has no group
   and a single count of 1.  */
struct graph
{
  VECTOR (struct layer) layers;
  VECTOR (struct edge) edges;
  VECTOR (double) counts;
  /* The rows since the last one kept.  */
  VECTOR (double) passing;
  /* Two rows of weights.  */
  VECTOR (double) weights;
  /* Of the last component so far: its counts, kept or not, and cells.  */
  int64_t carried;
  int32_t cells;
  /* The extent of the board, with which the limits on memory grow.  */
  int32_t extent;
};

void graph_free (struct graph *graph);

/* Begin a component on GRID.  Return false if GRAPH is full.  */
bool graph_add_root (struct graph *graph, struct grid const *grid);

/* Make room for COUNT more edges.  Return false if GRAPH is full.  */
bool graph_reserve_edges (struct graph *graph, idx_t count);

/* Make the edges since the last layer one for GROUP, with a row of SIZE counts
   that is the component's totals if LAST.  Add the work to *STEPS.  Return
   false if the counts do not fit in GRAPH or in a double.  */
bool graph_add_layer (struct graph *graph, struct group group, idx_t size,
                      bool last, int64_t *steps);

/* Store in ODDS those of the COUNT groups of the component that begins with
   the layer ROOT, given the WEIGHTS of its totals.  Return the work done.  */
int64_t graph_odds (struct graph *graph, idx_t root, idx_t count,
                    double const *weights, struct group_odds *odds);

/* If CELL of GRID is in one of the COUNT groups after the layer ROOT, take it
   out, and keep only the layouts in which it is a mine if MINE, else safe.
   The totals still include its mine.  */
void graph_pin (struct graph *graph, idx_t root, idx_t count,
                struct grid const *grid, cell_id cell, bool mine);

/* Go back from the count at *PLACE in the row of the layer INDEX, which is not
   zero, along a random edge, as likely as its share of that count.  Set *PLACE
   for the row before, and return the edge's mines.  A component's layers must
   be taken in turn, from the last.  */
int graph_step_back (struct graph *graph, idx_t index, int32_t *place,
                     struct rng *rng);

static inline enum certainty
certainty_of (bool can_be_mine, bool can_be_safe)
{
  if (can_be_mine && can_be_safe)
    return CERTAINTY_OPEN;
  return can_be_mine ? CERTAINTY_MINE : CERTAINTY_SAFE;
}

#endif
