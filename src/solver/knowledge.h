/* What is known of each cell, with a trail that can take any of it back.

   A clue is an open number.  It keeps count of its neighbors that are still
   unknown, and of how many of them must be mines.  */

#ifndef SOLVER_KNOWLEDGE_H
#define SOLVER_KNOWLEDGE_H

#include "board/vector.h"
#include "board/view.h"

enum state
{
  STATE_UNKNOWN,
  STATE_MINE,
  STATE_SAFE, /* Its number is not known.  */
  STATE_CLUE,
  STATE_BORDER
};

/* A set of neighbors: bit I stands for the one at the grid's step I.  */
typedef uint8_t neighbor_set;

struct fact
{
  uint8_t state;
  neighbor_set
      clues; /* The clues that were around while this cell was unknown.  */
  neighbor_set unknown; /* For a clue: the unknown cells around it,  */
  int8_t room;          /* how many they are,  */
  int8_t need;          /* and how many of them are mines.  */
  bool queued;          /* Whether it is in TO_COMPARE.  */
};

/* One thing learned: that CELL is safe or a mine, or else its number.  */
struct trail_entry
{
  signed int cell : 31;
  bool is_number : 1;
};

struct knowledge
{
  struct grid grid;
  struct fact *facts;
  /* One bit a cell: the clues that have an unknown neighbor.  */
  uint64_t *active;
  idx_t facts_capacity, active_capacity;
  int32_t unknown;
  int32_t mines_left;
  /* All that was learned, in order.  */
  VECTOR (struct trail_entry) trail;
  /* The rules have seen the trail up to here.  */
  idx_t examined;
  /* The clues that changed since they were compared with those nearby.  */
  VECTOR (cell_id) to_compare;
};

/* Make KNOWN, zeroed or used before, know nothing of GRID but MINES.  */
void knowledge_reset (struct knowledge *known, struct grid const *grid,
                      int32_t mines);

/* Likewise, but know all that VIEW shows.  Flags count for nothing.  */
void knowledge_load (struct knowledge *known, struct view const *view);

/* Make KNOWN, which has the same grid, know what MODEL does, but with an empty
   trail.  The rules of deduce.h must have nothing left to give in MODEL.  */
void knowledge_copy (struct knowledge *known, struct knowledge const *model);

void knowledge_free (struct knowledge *known);

/* Give the unknown CELL the STATE of safe or mine.  */
void knowledge_settle (struct knowledge *known, cell_id cell,
                       enum state state);

/* Likewise for each of the CELLS around CENTER.  */
void knowledge_settle_set (struct knowledge *known, cell_id center,
                           neighbor_set cells, enum state state);

/* Learn that the safe CELL shows NUMBER.  */
void knowledge_add_clue (struct knowledge *known, cell_id cell, int number);

/* Learn that CELL, which was covered, now shows FACE. */
static inline void
knowledge_learn (struct knowledge *known, cell_id cell, enum face face)
{
  if (!face_is_covered (face) && known->facts[cell].state == STATE_UNKNOWN)
    knowledge_settle (known, cell,
                      face == FACE_MINE ? STATE_MINE : STATE_SAFE);
  if (face_is_open (face))
    knowledge_add_clue (known, cell, face);
}

/* Forget what was learned since the trail had the length MARK.  */
void knowledge_undo (struct knowledge *known, idx_t mark);

/* The first clue after CELL that has an unknown neighbor, or NO_CELL.  */
cell_id knowledge_next_clue (struct knowledge const *known, cell_id cell);

/* The cell that the trail's entry INDEX shows to be safe, if its number is
   still not known; otherwise NO_CELL.  */
static inline cell_id
knowledge_safe_at (struct knowledge const *known, idx_t index)
{
  cell_id const cell = known->trail.items[index].cell;
  return known->facts[cell].state == STATE_SAFE ? cell : NO_CELL;
}

/* The first such cell from the entry *INDEX on, or NO_CELL.  Leave *INDEX at
   its entry, so that following a game costs one pass over the trail.  */
static inline cell_id
knowledge_next_safe (struct knowledge const *known, idx_t *index)
{
  for (; *index < known->trail.length; ++*index)
    if (knowledge_safe_at (known, *index) != NO_CELL)
      return known->trail.items[*index].cell;
  return NO_CELL;
}

/* The neighbors of CELL that are in STATE.  */
static inline neighbor_set
knowledge_around (struct knowledge const *known, cell_id cell,
                  enum state state)
{
  unsigned cells = 0;
  for (int i = 0; i < NEIGHBORS; i++)
    cells
        |= (unsigned) (known->facts[cell + known->grid.step[i]].state == state)
           << i;
  return cells;
}

/* Remove the first direction from the nonempty *CELLS, and return it.  */
static inline int
neighbors_pop (neighbor_set *cells)
{
  int const direction = lowest_bit (*cells);
  *cells &= *cells - 1;
  return direction;
}

/* Likewise, but return the neighbor of CENTER in that direction.  */
static inline cell_id
neighbors_pop_cell (neighbor_set *cells, struct grid const *grid,
                    cell_id center)
{
  return center + grid->step[neighbors_pop (cells)];
}

/* Faster than a library call where the processor cannot count bits.  */
static inline int
neighbors_size (neighbor_set cells)
{
  static uint8_t const ones[]
      = { 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4 };
  return ones[cells & 15] + ones[cells >> 4];
}

/* The neighbor at DIRECTION sees this cell as the set returned.  */
static inline neighbor_set
neighbors_opposite (int direction)
{
  return 0x80 >> direction;
}

/* A window is a 5 by 5 picture, a byte to a row, in which the sets of
   neighboring cells can be compared.  Return CELLS, a set around the middle,
   as a window.  */
static inline uint64_t
neighbors_middle_window (neighbor_set cells)
{
  return (cells & 7U) << 9 | (cells & 8U) << 14 | (cells & 16U) << 15
         | (cells & 224U) << 20;
}

/* Likewise for a set around the cell at DIRECTION from the middle.  */
static inline uint64_t
neighbors_window (neighbor_set cells, int direction)
{
  static uint8_t const corner[NEIGHBORS] = { 0, 1, 2, 8, 10, 16, 17, 18 };
  return neighbors_middle_window (cells) >> 9 << corner[direction];
}

#endif
