/* The marks that a message puts on the board.  */

#include <config.h>

#include "text/board/diagram.h"

#include <stdlib.h>

void
diagram_clear (struct diagram *diagram)
{
  for (idx_t i = 0; i < diagram->phrases.length; i++)
    free (diagram->phrases.items[i]);
  free (diagram->phrases.items);
  free (diagram->marks.items);
  *diagram = (struct diagram){ 0 };
}

struct mark const *
diagram_mark (struct diagram const *diagram, cell_id cell)
{
  for (idx_t i = 0; i < diagram->marks.length; i++)
    if (diagram->marks.items[i].cell == cell)
      return &diagram->marks.items[i];
  return NULL;
}

struct mark *
diagram_add (struct diagram *diagram, cell_id cell)
{
  struct mark const *mark = diagram_mark (diagram, cell);
  if (mark)
    return diagram->marks.items + (mark - diagram->marks.items);
  VECTOR_PUSH (diagram->marks, (struct mark){ .cell = cell });
  return &diagram->marks.items[diagram->marks.length - 1];
}

void
diagram_show (struct diagram *diagram, cell_id cell)
{
  diagram_add (diagram, cell)->surrounded = true;
}

void
diagram_draw (struct diagram *diagram, cell_id cell, char glyph)
{
  struct mark *mark = diagram_add (diagram, cell);
  if (diagram->lettered && !mark->glyph)
    mark->glyph = glyph;
}
