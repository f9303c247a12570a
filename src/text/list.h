/* Lists within a sentence, of cells above all.  */

#ifndef TEXT_LIST_H
#define TEXT_LIST_H

#include <stdio.h>

#include "attribute.h"
#include "board/grid.h"
#include "common/buffer.h"

/* A list that is being written to OUT.  Commas part its items, but "and" comes
   before the last, if TOTAL tells how many there will be.  */
struct list
{
  FILE *out;
  int total, added;
};

void list_add (struct list *list, char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 2, 3));
void list_add_cells (struct list *list, struct grid const *grid,
                     cell_id const *cells, int count);

/* Open BUFFER, and return in it the COUNT CELLS of GRID as a list.  */
char const *list_of_cells (struct buffer *buffer, struct grid const *grid,
                           cell_id const *cells, int count);

#endif
