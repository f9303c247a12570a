/* Opening a cell, and with it all that lies around blank cells.  */

#ifndef BOARD_FLOOD_H
#define BOARD_FLOOD_H

#include "board/layout.h"
#include "board/view.h"

/* How many cells opened, and the smallest rectangle that holds them.  */
struct uncovered
{
  int32_t cells;
  int32_t flags; /* That stood on them.  */
  struct rectangle bounds;
};

#define NOTHING_UNCOVERED \
  ((struct uncovered){ 0, 0, { MAX_SIDE, 1, MAX_SIDE, 1 } })

/* Extend UNCOVERED by MORE.  */
void uncovered_add (struct uncovered *uncovered, struct uncovered more);

/* Zeroed, this is the usual flood, with nobody watching.  */
struct flood_manner
{
  bool stops_at_flags;
  /* If not null, called with CONTEXT for each cell once it is open.  */
  void (*opened) (void *context, cell_id cell);
  void *context;
};

/* Open the safe, covered CELL of VIEW.  Add what opened to UNCOVERED.  */
void flood_open (struct view *view, struct layout const *layout, cell_id cell,
                 struct flood_manner const *manner,
                 struct uncovered *uncovered);

#endif
