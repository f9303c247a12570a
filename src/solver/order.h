/* The order in which to count the cells of a component.  */

#ifndef SOLVER_ORDER_H
#define SOLVER_ORDER_H

#include "solver/knowledge.h"

/* The most clues that may be half counted at once.  */
enum
{
  MAX_OPEN_CLUES = 32
};

/* Unknown cells that touch the same clues, and so have the same odds.  */
struct group
{
  cell_id anchor;       /* One of those clues.  */
  neighbor_set members; /* The cells, around ANCHOR.  */
  uint8_t size;
};

struct order
{
  VECTOR (struct group) groups;
  /* For each clue, by cell: its cells that are in no group yet.  */
  VECTOR (neighbor_set) rest;
};

/* Fill ORDER's groups with the cells around the COUNT connected CLUES, which
   are in breadth-first order.  Return false if every order tried leaves more
   than MAX_OPEN_CLUES open.  */
bool order_choose (struct order *order, struct knowledge const *known,
                   cell_id const *clues, idx_t count);

void order_free (struct order *order);

static inline cell_id
group_first_cell (struct group group, struct grid const *grid)
{
  return neighbors_pop_cell (&group.members, grid, group.anchor);
}

#endif
