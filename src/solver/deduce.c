/* The one-clue and two-clue rules.  */

#include <config.h>

#include "solver/deduce.h"

/* Another place where a clue may stand, and the neighbors that both have.  */
struct overlap
{
  int8_t down, right;
  ring shared;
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
deduce_examine (struct knowledge *known, cell_id clue, struct deduction *first)
{
  struct fact *fact = &known->facts[clue];
  if (fact->need < 0 || fact->need > fact->room)
    return false;
  if (fact->room == 0)
    return true;

  if (fact->need == fact->room)
    knowledge_settle_ring (known, clue, fact->unknown, STATE_MINE);
  else if (fact->need == 0)
    {
      if (first && first->safe == NO_CELL)
        {
          ring cells = fact->unknown;
          first->safe = ring_pop_cell (&cells, &known->grid, clue);
          first->clue = clue;
        }
      knowledge_settle_ring (known, clue, fact->unknown, STATE_SAFE);
    }
  else if (!fact->queued)
    {
      fact->queued = true;
      VECTOR_PUSH (known->to_compare, clue);
    }
  return true;
}

cell_id
deduce_singles (struct knowledge *known, struct deduction *first)
{
  while (known->examined < known->trail.length)
    {
      cell_id const entry = known->trail.items[known->examined++];
      if (entry < 0)
        {
          if (!deduce_examine (known, -entry, first))
            return -entry;
          continue;
        }
      for (ring clues = known->facts[entry].clues; clues;)
        {
          cell_id const clue = ring_pop_cell (&clues, &known->grid, entry);
          if (!deduce_examine (known, clue, first))
            return clue;
        }
    }
  return NO_CELL;
}

/* HIGH_ONLY and LOW_ONLY are the cells that the clues HIGH and LOW do not
   share.  If HIGH needs as many more mines than LOW as it has such cells,
   those are all mines and LOW's are all safe.  */
static bool
subtract (struct knowledge *known, cell_id high, ring high_only, cell_id low,
          ring low_only, struct deduction *first)
{
  if (known->facts[high].need - known->facts[low].need
      != ring_size (high_only))
    return false;

  if (first && first->safe == NO_CELL
      && (low_only || first->pair[0] == NO_CELL))
    {
      ring cells = low_only;
      first->safe
          = cells ? ring_pop_cell (&cells, &known->grid, low) : NO_CELL;
      first->pair[0] = high;
      first->pair[1] = low;
    }
  knowledge_settle_ring (known, high, high_only, STATE_MINE);
  knowledge_settle_ring (known, low, low_only, STATE_SAFE);
  return true;
}

static bool
compare_around (struct knowledge *known, cell_id clue, struct deduction *first)
{
  ring const cells = known->facts[clue].unknown;
  for (int i = 0; i < OVERLAPS; i++)
    {
      /* Sharing a real cell also keeps OTHER within the border.  */
      if (!(cells & overlaps[i].shared))
        continue;
      cell_id const other
          = clue + overlaps[i].down * known->grid.stride + overlaps[i].right;
      if (known->facts[other].state != STATE_CLUE)
        continue;

      ring const ours = cells & ~overlaps[i].shared;
      ring const theirs
          = known->facts[other].unknown & ~overlaps[OVERLAPS - 1 - i].shared;
      if ((ours || theirs)
          && (subtract (known, clue, ours, other, theirs, first)
              || subtract (known, other, theirs, clue, ours, first)))
        return true;
    }
  return false;
}

bool
deduce_pair (struct knowledge *known, struct deduction *first)
{
  for (; known->to_compare.length > 0; known->to_compare.length--)
    {
      cell_id const clue
          = known->to_compare.items[known->to_compare.length - 1];
      struct fact *fact = &known->facts[clue];
      if (fact->state == STATE_CLUE && fact->room > 0
          && compare_around (known, clue, first))
        return true;
      fact->queued = false;
    }
  return false;
}

cell_id
deduce_all (struct knowledge *known, struct deduction *first)
{
  cell_id broken;
  do
    broken = deduce_singles (known, first);
  while (broken == NO_CELL && deduce_pair (known, first));
  return broken;
}
