/* The few rows and columns that a message speaks of. */

#ifndef TEXT_EXCERPT_H
#define TEXT_EXCERPT_H

#include "text/render.h"

/* A cell that is drawn as GLYPH. */
struct cell_mark
{
  cell_id cell; /* NO_CELL if there is none. */
  char glyph;
};

enum
{
  EXCERPT_MARKS = 2
};

/* The cells of SPOTLIGHT, which has some, with their neighbors: or as much of
   that around its subject as is soon read.  */
struct rectangle excerpt_area (struct grid const *grid,
                               struct spotlight const *spotlight);

/* Draw the cells of SPOTLIGHT and MARKS in VIEW, with their neighbors.  A mark
   that lies far off gets a picture of its own.  */
void excerpt_draw (FILE *out, struct view const *view,
                   struct spotlight const *spotlight,
                   struct cell_mark const marks[EXCERPT_MARKS], bool color);

#endif
