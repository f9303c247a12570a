/* The few rows and columns that a message speaks of. */

#ifndef TEXT_BOARD_EXCERPT_H
#define TEXT_BOARD_EXCERPT_H

#include <stdio.h>

#include "text/board/diagram.h"

enum
{
  /* The parts of a diagram share a picture if it is then no larger than this.
   */
  EXCERPT_ROWS = 9,
  EXCERPT_COLUMNS = 30
};

/* The smallest part of GRID that has all of DIAGRAM, which has a mark.  */
struct rectangle excerpt_area (struct grid const *grid,
                               struct diagram const *diagram);

/* Add AREA to the COUNT PARTS, which have room for one more, and return their
   new count.  It joins those near it, and those that it can join within
   EXCERPT_ROWS and so many COLUMNS.  */
idx_t excerpt_add_part (struct rectangle *parts, idx_t count,
                        struct rectangle area, int32_t columns);

/* Draw DIAGRAM on VIEW.  Parts that lie far apart get a picture each.  */
void excerpt_draw (FILE *out, struct view const *view,
                   struct diagram const *diagram, bool color);

#endif
