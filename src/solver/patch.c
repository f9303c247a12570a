/* Exact odds for the clues in a rectangle.

   Each group of cells begins as a cluster.  Rounds over the clues then join
   the clusters that share one, the cheap joins first, until none is open.  */

#include <config.h>

#include "solver/patch.h"

#include <stdlib.h>

#include "minmax.h"
#include "solver/cluster.h"
#include "solver/reserve.h"

/* A clue, and the clusters that hold its cells.  */
struct knot
{
  int count;
  cluster_id clusters[NEIGHBORS];
};

struct patch
{
  struct knowledge const *known;
  struct surroundings surroundings;
  int64_t steps;
  struct clusters *clusters;
  /* The clues that must be met, and a grid of just that size.  */
  struct rectangle area;
  struct grid grid;
  VECTOR (cluster_id) groups; /* By cell of GRID, its border included.  */
  VECTOR (struct knot) knots; /* The clues that are still open.  */
};

struct patch *
patch_new (struct knowledge const *known, struct surroundings surroundings)
{
  struct patch *patch = malloc (sizeof *patch);
  struct clusters *clusters = patch ? clusters_new () : NULL;
  if (!clusters)
    {
      free (patch);
      return NULL;
    }
  *patch = (struct patch){ .known = known,
                           .surroundings = surroundings,
                           .clusters = clusters };
  return patch;
}

void
patch_free (struct patch *patch)
{
  clusters_free (patch->clusters);
  free (patch->groups.items);
  free (patch->knots.items);
  free (patch);
}

int64_t
patch_steps (struct patch const *patch)
{
  return patch->steps;
}

/* The entry of GROUPS for the board's ROW and COLUMN.  */
static cluster_id *
group_at (struct patch const *patch, int32_t row, int32_t column)
{
  return &patch->groups.items[grid_cell (
      &patch->grid, row - patch->area.top + 1, column - patch->area.left + 1)];
}

/* Make a cluster of SIZE cells that touch the same clues as CELL.  */
static cluster_id
add_group (struct patch *patch, cell_id cell, int size)
{
  struct grid const *grid = &patch->known->grid;
  struct rectangle const area = patch->area;
  neighbor_set inside = 0;
  double odds = patch->surroundings.odds;
  for (neighbor_set clues = patch->known->facts[cell].clues; clues;)
    {
      int const direction = neighbors_pop (&clues);
      cell_id const clue = cell + grid->step[direction];
      int32_t const row = grid_row (grid, clue);
      int32_t const column = grid_column (grid, clue);
      if (area.top <= row && row <= area.bottom && area.left <= column
          && column <= area.right)
        inside |= 1 << direction;
      else
        odds *= patch->surroundings.pulls[clue];
    }
  return clusters_add (patch->clusters, cell, inside, size, odds);
}

/* The clues of the cell at DIRECTION from CLUE, as a window around CLUE.  */
static uint64_t
clues_beside (struct knowledge const *known, cell_id clue, int direction)
{
  return neighbors_window (
      known->facts[clue + known->grid.step[direction]].clues, direction);
}

/* Put the cells of CLUE, whose entry in GROUPS is HERE, in groups, and make
   its knot.  Return false if that fails.  */
static bool
add_clue (struct patch *patch, cell_id clue, cluster_id *here)
{
  struct knowledge const *known = patch->known;
  int32_t const *step = patch->grid.step;
  struct knot knot = { 0 };
  for (neighbor_set cells = known->facts[clue].unknown; cells;)
    {
      int const first = neighbors_pop (&cells);
      if (here[step[first]] == NO_CLUSTER)
        {
          uint64_t const clues = clues_beside (known, clue, first);
          neighbor_set group = 1 << first;
          for (neighbor_set others = cells; others;)
            {
              int const other = neighbors_pop (&others);
              group |= (clues_beside (known, clue, other) == clues) << other;
            }
          cluster_id const id = add_group (
              patch, clue + known->grid.step[first], neighbors_size (group));
          if (id == NO_CLUSTER)
            return false;
          while (group)
            here[step[neighbors_pop (&group)]] = id;
        }
      knot.clusters[knot.count++] = here[step[first]];
    }
  if (!TRY_RESERVE_MORE (patch->knots, 1))
    return false;
  VECTOR_PUSH (patch->knots, knot);
  return true;
}

static bool
load (struct patch *patch)
{
  struct rectangle const area = patch->area;
  patch->grid
      = grid_make (area.bottom - area.top + 1, area.right - area.left + 1);
  if (!TRY_RESERVE (patch->groups, grid_extent (&patch->grid)))
    return false;
  for (cell_id cell = 0; cell < grid_extent (&patch->grid); cell++)
    patch->groups.items[cell] = NO_CLUSTER;
  patch->knots.length = 0;
  for (int32_t row = area.top; row <= area.bottom; row++)
    for (int32_t column = area.left; column <= area.right; column++)
      {
        cell_id const cell = grid_cell (&patch->known->grid, row, column);
        struct fact const *fact = &patch->known->facts[cell];
        if (fact->state == STATE_CLUE && fact->room > 0
            && !add_clue (patch, cell, group_at (patch, row, column)))
          return false;
      }
  return true;
}

/* Bring KNOT up to date with the joins that were made.  */
static void
refresh (struct clusters *clusters, struct knot *knot)
{
  int count = 0;
  for (int i = 0; i < knot->count; i++)
    {
      knot->clusters[count] = clusters_top (clusters, knot->clusters[i]);
      int j = 0;
      while (knot->clusters[j] != knot->clusters[count])
        j++;
      count += j == count;
    }
  knot->count = count;
}

/* Join those of KNOT's clusters that cost at most LIMIT to join.  Return false
   if that fails.  */
static bool
tighten (struct clusters *clusters, struct knot *knot, double limit)
{
  cluster_id *ids = knot->clusters;
  refresh (clusters, knot);
  for (int i = 0; i < knot->count; i++)
    for (int j = knot->count - 1; j > i; j--)
      if (clusters_join_cost (clusters, ids[i], ids[j]) <= limit)
        {
          ids[i] = clusters_join (clusters, ids[i], ids[j]);
          if (ids[i] == NO_CLUSTER)
            return false;
          ids[j] = ids[--knot->count];
        }
  return true;
}

/* Close every clue within STEPS, or return false.  */
static bool
join_all (struct patch *patch, int64_t steps)
{
  for (int64_t limit = 2; patch->knots.length > 0; limit *= 2)
    {
      /* Each clue left is likely to take about this much, so give up while
         that is still cheap.  */
      if (limit * limit * patch->knots.length
          > steps - clusters_steps (patch->clusters))
        return false;
      idx_t open = 0;
      for (idx_t i = 0; i < patch->knots.length; i++)
        {
          struct knot *knot = &patch->knots.items[i];
          if (!tighten (patch->clusters, knot, (double) limit))
            return false;
          if (knot->count > 1)
            patch->knots.items[open++] = *knot;
        }
      patch->knots.length = open;
    }
  return true;
}

bool
patch_solve (struct patch *patch, struct rectangle core, int32_t margin,
             int64_t steps, double *risks)
{
  struct knowledge const *known = patch->known;
  patch->area
      = (struct rectangle){ MAX (1, core.top - margin),
                            MAX (1, core.left - margin),
                            MIN (known->grid.rows, core.bottom + margin),
                            MIN (known->grid.columns, core.right + margin) };
  clusters_begin (patch->clusters, known, steps);
  bool const solved = load (patch) && join_all (patch, steps);
  patch->steps += clusters_steps (patch->clusters);
  if (!solved)
    return false;

  clusters_finish (patch->clusters);
  double const odds = patch->surroundings.odds;
  for (int32_t row = core.top; row <= core.bottom; row++)
    for (int32_t column = core.left; column <= core.right; column++)
      {
        cell_id const cell = grid_cell (&known->grid, row, column);
        cluster_id const group = *group_at (patch, row, column);
        if (known->facts[cell].state == STATE_UNKNOWN)
          risks[cell] = group == NO_CLUSTER
                            ? odds / (1 + odds)
                            : clusters_risk (patch->clusters, group);
      }
  return true;
}
