/* The few rows and columns that a message speaks of. */

#include <config.h>

#include "text/board/excerpt.h"

#include <stdlib.h>

#include "text/board/render.h"
#include "text/lines.h"

enum
{
  /* Parts that come within so many cells share a picture of any size.  */
  NEAR = 2
};

static struct rectangle
area_of (struct grid const *grid, struct mark const *mark)
{
  return rectangle_around (grid, mark->cell, mark->surrounded);
}

struct rectangle
excerpt_area (struct grid const *grid, struct diagram const *diagram)
{
  struct rectangle area = area_of (grid, diagram->marks.items);
  for (idx_t i = 1; i < diagram->marks.length; i++)
    area = rectangle_join (area, area_of (grid, &diagram->marks.items[i]));
  return area;
}

static bool
belong_together (struct rectangle a, struct rectangle b, int32_t columns)
{
  struct rectangle const both = rectangle_join (a, b);
  return (rectangle_rows (both) <= EXCERPT_ROWS
          && rectangle_columns (both) <= columns)
         || (a.top <= b.bottom + NEAR && b.top <= a.bottom + NEAR
             && a.left <= b.right + NEAR && b.left <= a.right + NEAR);
}

idx_t
excerpt_add_part (struct rectangle *parts, idx_t count, struct rectangle area,
                  int32_t columns)
{
  for (idx_t i = count - 1; i >= 0; i--)
    if (belong_together (area, parts[i], columns))
      {
        area = rectangle_join (area, parts[i]);
        parts[i] = parts[--count];
        i = count;
      }
  parts[count] = area;
  return count + 1;
}

void
excerpt_draw (FILE *out, struct view const *view,
              struct diagram const *diagram, bool color)
{
  struct style const style
      = { .ruler = true, .color = color, .diagram = diagram };
  struct rectangle *areas
      = xicalloc (diagram->marks.length + 1, sizeof *areas);
  idx_t count = 0;
  for (idx_t i = 0; i < diagram->marks.length; i++)
    count = excerpt_add_part (areas, count,
                              area_of (&view->grid, &diagram->marks.items[i]),
                              EXCERPT_COLUMNS);
  struct buffer *pictures = xicalloc (count + 1, sizeof *pictures);
  for (idx_t i = 0; i < count; i++)
    {
      buffer_open (&pictures[i]);
      render_excerpt (pictures[i].stream, view, &style, areas[i]);
    }
  say_side_by_side (out, pictures, count);
  for (idx_t i = 0; i < count; i++)
    buffer_close (&pictures[i]);
  free (pictures);
  free (areas);
}
