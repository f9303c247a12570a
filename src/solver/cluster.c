/* Exact odds with no total, by joining sets of cells two at a time.

   A cluster's table has a row for each way to give mines to its open clues.
   Joining two pairs their rows, and notes which pairs fit.  At the end the
   chance of each row is shared out among the pairs that made it.  */

#include <config.h>

#include "solver/cluster.h"

#include <math.h>
#include <stdlib.h>

#include "minmax.h"
#include "solver/reserve.h"

enum
{
  /* A number for each open clue fits a word, at four bits to a slot.  */
  SLOTS = 16,
  SLOT_BITS = 4,
  MAX_ROWS = 1 << 12,
  /* The work of a cluster, and of a pair that fits; trying a pair is 1.  */
  CLUSTER_STEPS = 100,
  FIT_STEPS = 8
};

/* The top bit of every slot.  */
#define TOPS UINT64_C (0x8888888888888888)

struct row
{
  union
  {
    uint64_t mines; /* By slot, until the cluster is joined.  */
    double chance;  /* After clusters_finish.  */
  };
  double weight; /* The table's add up to 1.  */
};

/* Rows A and B of the two parts make row WHOLE.  */
struct pair
{
  uint16_t a, b, whole;
};

/* The open clues, in order, and how many cells of each a cluster has.  */
struct edge
{
  int count;
  cell_id clues[SLOTS];
  uint8_t cells[SLOTS];
};

struct cluster
{
  struct edge edge;
  cluster_id above; /* One that it is part of, or itself.  */
  cluster_id a, b;  /* Its parts, or NO_CLUSTER.  */
  int32_t first_row, rows, first_pair, pairs;
  /* With no parts: its cells, and the mines in its first row.  */
  uint8_t size, fewest;
  double scale; /* What its weights were multiplied by.  */
};

struct clusters
{
  struct knowledge const *known;
  int64_t steps, budget;
  VECTOR (struct cluster) list;
  VECTOR (struct row) rows;
  VECTOR (struct pair) pairs;
  /* The rows of the table being made, from 1, by hash.  */
  uint16_t index[2 * MAX_ROWS];
};

struct clusters *
clusters_new (void)
{
  return calloc (1, sizeof (struct clusters));
}

void
clusters_free (struct clusters *all)
{
  free (all->list.items);
  free (all->rows.items);
  free (all->pairs.items);
  free (all);
}

void
clusters_begin (struct clusters *all, struct knowledge const *known,
                int64_t steps)
{
  all->known = known;
  all->steps = 0;
  all->budget = steps;
  all->list.length = all->rows.length = all->pairs.length = 0;
}

int64_t
clusters_steps (struct clusters const *all)
{
  return all->steps;
}

/* The fewest mines that CELLS of CLUE's cells can hold.  */
static int
fewest_mines (struct fact const *clue, int cells)
{
  return MAX (0, clue->need - (clue->room - cells));
}

/* Return a new cluster with room for ROWS, or null if past the budget.  */
static struct cluster *
start (struct clusters *all, int32_t rows)
{
  all->steps += CLUSTER_STEPS;
  if (all->steps > all->budget || !TRY_RESERVE_MORE (all->list, 1)
      || !TRY_RESERVE_MORE (all->rows, rows))
    return NULL;
  struct cluster *made = &all->list.items[all->list.length];
  *made = (struct cluster){ .above = (cluster_id) all->list.length,
                            .a = NO_CLUSTER,
                            .b = NO_CLUSTER,
                            .first_row = (int32_t) all->rows.length,
                            .first_pair = (int32_t) all->pairs.length };
  return made;
}

/* Keep MADE, unless it has no layout.  */
static cluster_id
keep (struct clusters *all, struct cluster *made)
{
  struct row *rows = all->rows.items + made->first_row;
  double sum = 0;
  for (int32_t i = 0; i < made->rows; i++)
    sum += rows[i].weight;
  if (!isnormal (sum))
    return NO_CLUSTER;
  made->scale = 1 / sum;
  for (int32_t i = 0; i < made->rows; i++)
    rows[i].weight *= made->scale;
  all->rows.length += made->rows;
  all->pairs.length += made->pairs;
  return (cluster_id) all->list.length++;
}

cluster_id
clusters_add (struct clusters *all, cell_id cell, neighbor_set clues, int size,
              double odds)
{
  struct cluster *made = start (all, size + 1);
  if (!made)
    return NO_CLUSTER;
  int fewest = 0;
  int most = size;
  uint64_t one_mine = 0;
  for (struct edge *edge = &made->edge; clues; edge->count++)
    {
      cell_id const clue
          = neighbors_pop_cell (&clues, &all->known->grid, cell);
      fewest = MAX (fewest, fewest_mines (&all->known->facts[clue], size));
      most = MIN (most, all->known->facts[clue].need);
      edge->clues[edge->count] = clue;
      edge->cells[edge->count] = (uint8_t) size;
      one_mine = one_mine << SLOT_BITS | 1;
    }

  made->size = (uint8_t) size;
  made->fewest = (uint8_t) fewest;
  double weight = 1;
  for (int mines = fewest; mines <= most; mines++)
    {
      all->rows.items[made->first_row + made->rows++]
          = (struct row){ .mines = mines * one_mine, .weight = weight };
      weight *= odds * (size - mines) / (mines + 1);
    }
  return keep (all, made);
}

cluster_id
clusters_top (struct clusters *all, cluster_id id)
{
  struct cluster *list = all->list.items;
  while (list[id].above != id)
    id = list[id].above = list[list[id].above].above;
  return id;
}

/* How the slots of two clusters line up in their join.  The clues that stay
   open come first, and those that it closes count down from the last slot. */
struct seam
{
  struct edge edge;
  uint8_t from_a[SLOTS], from_b[SLOTS];
  uint64_t fewest, most; /* The mines that each slot may hold.  */
  double rows;           /* The most that the join can have.  */
};

/* Set *SEAM, or return false if the slots are too few.  */
static bool
line_up (struct knowledge const *known, struct edge const *a,
         struct edge const *b, struct seam *seam)
{
  int closed = SLOTS;
  *seam = (struct seam){ .rows = 1 };
  for (int i = 0, j = 0; i < a->count || j < b->count;)
    {
      if (seam->edge.count == closed)
        return false;
      cell_id const in_a = i < a->count ? a->clues[i] : INT32_MAX;
      cell_id const in_b = j < b->count ? b->clues[j] : INT32_MAX;
      cell_id const clue = MIN (in_a, in_b);
      struct fact const *fact = &known->facts[clue];
      int const cells = (clue == in_a ? a->cells[i] : 0)
                        + (clue == in_b ? b->cells[j] : 0);
      int const slot = cells == fact->room ? --closed : seam->edge.count++;
      int const fewest = fewest_mines (fact, cells);
      int const most = MIN (fact->need, cells);
      seam->edge.clues[slot] = clue;
      seam->edge.cells[slot] = (uint8_t) cells;
      seam->fewest |= (uint64_t) fewest << SLOT_BITS * slot;
      seam->most |= (uint64_t) most << SLOT_BITS * slot;
      seam->rows *= most - fewest + 1;
      if (clue == in_a)
        seam->from_a[i++] = (uint8_t) slot;
      if (clue == in_b)
        seam->from_b[j++] = (uint8_t) slot;
    }
  return true;
}

double
clusters_join_cost (struct clusters *all, cluster_id a, cluster_id b)
{
  struct cluster const *list = all->list.items;
  struct seam seam;
  all->steps += CLUSTER_STEPS / 4;
  if (!line_up (all->known, &list[a].edge, &list[b].edge, &seam))
    return HUGE_VAL;
  /* A large table is made sooner if it takes the place of a large one.  */
  return seam.rows / sqrt (list[a].rows + list[b].rows);
}

/* Move the mines in PART's rows to the slots that TO gives.  */
static struct row const *
move_slots (struct clusters *all, struct cluster const *part,
            uint8_t const *to)
{
  struct row *rows = all->rows.items + part->first_row;
  for (int32_t i = 0; i < part->rows; i++)
    {
      uint64_t moved = 0;
      uint64_t mines = rows[i].mines;
      for (int slot = 0; slot < part->edge.count; slot++, mines >>= SLOT_BITS)
        moved |= (mines & ((1 << SLOT_BITS) - 1)) << SLOT_BITS * to[slot];
      rows[i].mines = moved;
    }
  all->steps += (int64_t) part->rows * part->edge.count;
  return rows;
}

/* Whether no slot of LOW, at most 8, is above that of HIGH, at most 7.  */
static bool
none_above (uint64_t low, uint64_t high)
{
  return (((high | TOPS) - low) & TOPS) == TOPS;
}

/* Return the row of MADE that has MINES, adding it if need be.  The index has
   BUCKETS, and one of them is free.  */
static int32_t
find_row (struct clusters *all, struct cluster *made, uint32_t buckets,
          uint64_t mines)
{
  struct row *rows = all->rows.items + made->first_row;
  uint64_t const hash = mines * UINT64_C (0x9e3779b97f4a7c15) >> 32;
  uint32_t bucket = (uint32_t) (hash * buckets >> 32);
  for (; all->index[bucket]; bucket = bucket + 1 < buckets ? bucket + 1 : 0)
    if (rows[all->index[bucket] - 1].mines == mines)
      return all->index[bucket] - 1;
  rows[made->rows] = (struct row){ .mines = mines, .weight = 0 };
  all->index[bucket] = (uint16_t) ++made->rows;
  return made->rows - 1;
}

/* Fill the table of MADE, which has room for ROOM rows, from its parts.
   Return false if past the budget.  */
static bool
pair_rows (struct clusters *all, struct cluster *made, struct seam const *seam,
           int32_t room)
{
  struct cluster const *a = &all->list.items[made->a];
  struct cluster const *b = &all->list.items[made->b];
  struct row const *a_rows = move_slots (all, a, seam->from_a);
  struct row const *b_rows = move_slots (all, b, seam->from_b);
  memset (all->index, 0, sizeof *all->index * 2 * room);
  for (int32_t i = 0; i < a->rows; i++)
    {
      all->steps += b->rows;
      if (all->steps > all->budget
          || !TRY_RESERVE_MORE (all->pairs, made->pairs + b->rows))
        return false;
      for (int32_t j = 0; j < b->rows; j++)
        {
          uint64_t const mines = a_rows[i].mines + b_rows[j].mines;
          if (!none_above (mines, seam->most)
              || !none_above (seam->fewest, mines))
            continue;
          if (made->rows == room)
            return false;
          int32_t const whole = find_row (all, made, 2 * room, mines);
          all->rows.items[made->first_row + whole].weight
              += a_rows[i].weight * b_rows[j].weight;
          all->pairs.items[made->first_pair + made->pairs++]
              = (struct pair){ i, j, whole };
          all->steps += FIT_STEPS;
        }
    }
  return true;
}

cluster_id
clusters_join (struct clusters *all, cluster_id a, cluster_id b)
{
  struct cluster const *list = all->list.items;
  struct seam seam;
  if (!line_up (all->known, &list[a].edge, &list[b].edge, &seam))
    return NO_CLUSTER;
  int32_t const room = (int32_t) MIN (
      MAX_ROWS, MIN (seam.rows, list[a].rows * list[b].rows) + 1);
  struct cluster *made = start (all, room);
  if (!made)
    return NO_CLUSTER;
  made->edge = seam.edge;
  made->a = a;
  made->b = b;
  if (!pair_rows (all, made, &seam, room))
    return NO_CLUSTER;
  all->list.items[a].above = all->list.items[b].above = made->above;
  return keep (all, made);
}

/* Share the chance of each of WHOLE's rows among the rows of its parts.  */
static void
share_out (struct clusters *all, struct cluster const *whole)
{
  struct row const *rows = all->rows.items + whole->first_row;
  struct row *a = all->rows.items + all->list.items[whole->a].first_row;
  struct row *b = all->rows.items + all->list.items[whole->b].first_row;
  for (int32_t i = 0; i < whole->pairs; i++)
    {
      struct pair const pair = all->pairs.items[whole->first_pair + i];
      struct row const *row = &rows[pair.whole];
      if (row->weight > 0)
        {
          double const chance = a[pair.a].weight * b[pair.b].weight
                                * whole->scale / row->weight * row->chance;
          a[pair.a].chance += chance;
          b[pair.b].chance += chance;
        }
    }
}

void
clusters_finish (struct clusters *all)
{
  for (idx_t i = 0; i < all->rows.length; i++)
    all->rows.items[i].chance = 0;
  for (idx_t id = all->list.length - 1; id >= 0; id--)
    {
      struct cluster const *cluster = &all->list.items[id];
      /* With no clue open, there is just one row.  */
      if (cluster->above == id)
        all->rows.items[cluster->first_row].chance = 1;
      if (cluster->a != NO_CLUSTER)
        share_out (all, cluster);
    }
}

double
clusters_risk (struct clusters const *all, cluster_id id)
{
  struct cluster const *cluster = &all->list.items[id];
  double mines = 0;
  for (int32_t i = 0; i < cluster->rows; i++)
    mines += (cluster->fewest + i)
             * all->rows.items[cluster->first_row + i].chance;
  return mines / cluster->size;
}
