/* How much mines clump, worked out the naive way.  */

#ifndef TESTS_SOLVER_CLUMPING_H
#define TESTS_SOLVER_CLUMPING_H

#include "board/layout.h"

struct clumping
{
  double buried; /* Mines with no safe neighbor.  */
  double pairs;  /* Of mines that touch.  */
};

/* Add SHARE of the clumping of LAYOUT to *SUM.  */
static inline void
add_clumping (struct clumping *sum, struct layout const *layout, double share)
{
  struct grid const *grid = &layout->grid;
  for (cell_id cell = 0; cell < grid_extent (grid); cell++)
    if (layout_has_mine (layout, cell))
      {
        bool buried = true;
        for (int i = 0; i < NEIGHBORS; i++)
          {
            cell_id const other = cell + grid->step[i];
            if (layout_has_mine (layout, other))
              sum->pairs += share / 2;
            else if (grid_contains (grid, ROW_COLUMN (grid, other)))
              buried = false;
          }
        sum->buried += buried ? share : 0;
      }
}

#endif
