/* Opening a cell, and with it all that lies around blank cells.  */

#ifndef BOARD_FLOOD_H
#define BOARD_FLOOD_H

#include "board/layout.h"
#include "board/view.h"

/* How many cells opened, and the smallest rectangle that holds them.  */
struct patch
{
  int32_t cells;
  int32_t top, bottom, left, right;
};

#define EMPTY_PATCH ((struct patch){ 0, MAX_SIDE, 1, MAX_SIDE, 1 })

/* Open the safe, covered CELL of VIEW.  Add what opened to PATCH.  */
void flood_open (struct view *view, struct layout const *layout, cell_id cell,
                 struct patch *patch);

#endif
