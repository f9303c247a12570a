/* The one-clue and two-clue rules.  */

#include <config.h>

#include "solver/deduce.h"

/* Another place where a clue may stand, and the neighbors that both have.  */
struct overlap
{
  int8_t down, right;
  neighbor_set shared;
};

/* Read backward, the table gives the view from the other clue.  */
static struct overlap const overlaps[] = {
  { -2, -2, 0x01 }, { -2, -1, 0x03 }, { -2, 0, 0x07 },  { -2, 1, 0x06 },
  { -2, 2, 0x04 },  { -1, -2, 0x09 }, { -1, -1, 0x0a }, { -1, 0, 0x1d },
  { -1, 1, 0x12 },  { -1, 2, 0x14 },  { 0, -2, 0x29 },  { 0, -1, 0x63 },
  { 0, 1, 0xc6 },   { 0, 2, 0x94 },   { 1, -2, 0x28 },  { 1, -1, 0x48 },
  { 1, 0, 0xb8 },   { 1, 1, 0x50 },   { 1, 2, 0x90 },   { 2, -2, 0x20 },
  { 2, -1, 0x60 },  { 2, 0, 0xe0 },   { 2, 1, 0xc0 },   { 2, 2, 0x80 },
};

enum
{
  OVERLAPS = sizeof overlaps / sizeof *overlaps
};

bool
deduce_examine (struct knowledge *known, cell_id clue)
{
  struct fact *fact = &known->facts[clue];
  if (fact->need < 0 || fact->need > fact->room)
    return false;
  if (fact->room == 0)
    return true;

  if (fact->need == fact->room)
    knowledge_settle_set (known, clue, fact->unknown, STATE_MINE);
  else if (fact->need == 0)
    knowledge_settle_set (known, clue, fact->unknown, STATE_SAFE);
  else if (!fact->queued)
    {
      fact->queued = true;
      VECTOR_PUSH (known->to_compare, clue);
    }
  return true;
}

cell_id
deduce_singles (struct knowledge *known)
{
  while (known->examined < known->trail.length)
    {
      struct trail_entry const entry = known->trail.items[known->examined++];
      if (entry.is_number)
        {
          if (!deduce_examine (known, entry.cell))
            return entry.cell;
          continue;
        }
      for (neighbor_set clues = known->facts[entry.cell].clues; clues;)
        {
          cell_id const clue
              = neighbors_pop_cell (&clues, &known->grid, entry.cell);
          if (!deduce_examine (known, clue))
            return clue;
        }
    }
  return NO_CELL;
}

static bool
holds (struct knowledge const *known, struct clue_pair const *pair)
{
  return known->facts[pair->high].need - known->facts[pair->low].need
         == neighbors_size (pair->mines);
}

/* Store in *FOUND the pair that CLUE makes with the one at the overlap INDEX,
   or return false if they settle nothing.  */
static inline bool
compare_at (struct knowledge const *known, cell_id clue, int index,
            struct clue_pair *found)
{
  struct overlap const *overlap = &overlaps[index];
  neighbor_set const cells = known->facts[clue].unknown;
  /* Sharing a real cell also keeps OTHER within the border.  */
  if (!(cells & overlap->shared))
    return false;
  cell_id const other
      = clue + overlap->down * known->grid.stride + overlap->right;
  if (known->facts[other].state != STATE_CLUE)
    return false;

  neighbor_set const ours = cells & ~overlap->shared;
  neighbor_set const theirs
      = known->facts[other].unknown & ~overlaps[OVERLAPS - 1 - index].shared;
  *found = (struct clue_pair){ clue, other, ours, theirs };
  if (!holds (known, found))
    *found = (struct clue_pair){ other, clue, theirs, ours };
  return (ours || theirs) && holds (known, found);
}

/* Likewise at the first overlap that has one.  */
static bool
compare (struct knowledge const *known, cell_id clue, struct clue_pair *found)
{
  for (int i = 0; i < OVERLAPS; i++)
    if (compare_at (known, clue, i, found))
      return true;
  return false;
}

void
deduce_list_pairs (struct knowledge const *known, struct clue_pairs *pairs)
{
  struct clue_pair pair;
  pairs->list.length = 0;
  for (cell_id clue = NO_CELL; (clue = knowledge_next_clue (known, clue));)
    for (int i = OVERLAPS / 2; i < OVERLAPS; i++)
      if (compare_at (known, clue, i, &pair))
        VECTOR_PUSH (pairs->list, pair);
}

void
deduce_by_pair (struct knowledge *known, struct clue_pair pair)
{
  knowledge_settle_set (known, pair.high, pair.mines, STATE_MINE);
  knowledge_settle_set (known, pair.low, pair.safe, STATE_SAFE);
}

bool
deduce_pair (struct knowledge *known)
{
  for (; known->to_compare.length > 0; known->to_compare.length--)
    {
      cell_id const clue
          = known->to_compare.items[known->to_compare.length - 1];
      struct fact *fact = &known->facts[clue];
      struct clue_pair pair;
      if (fact->state == STATE_CLUE && fact->room > 0
          && compare (known, clue, &pair))
        {
          deduce_by_pair (known, pair);
          return true;
        }
      fact->queued = false;
    }
  return false;
}

cell_id
deduce_all (struct knowledge *known)
{
  cell_id broken;
  do
    broken = deduce_singles (known);
  while (broken == NO_CELL && deduce_pair (known));
  return broken;
}
