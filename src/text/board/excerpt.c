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
belong_together (struct rectangle a, struct rectangle b)
{
  struct rectangle const both = rectangle_join (a, b);
  return (both.bottom - both.top < EXCERPT_ROWS
          && both.right - both.left < EXCERPT_COLUMNS)
         || (a.top <= b.bottom + NEAR && b.top <= a.bottom + NEAR
             && a.left <= b.right + NEAR && b.left <= a.right + NEAR);
}

/* Store the parts of DIAGRAM in AREAS, and return how many there are.  */
static idx_t
find_parts (struct rectangle *areas, struct grid const *grid,
            struct diagram const *diagram)
{
  idx_t count = 0;
  for (idx_t m = 0; m < diagram->marks.length; m++)
    {
      struct rectangle area = area_of (grid, &diagram->marks.items[m]);
      for (idx_t i = count - 1; i >= 0; i--)
        if (belong_together (area, areas[i]))
          {
            area = rectangle_join (area, areas[i]);
            areas[i] = areas[--count];
            i = count;
          }
      areas[count++] = area;
    }
  return count;
}

void
excerpt_draw (FILE *out, struct view const *view,
              struct diagram const *diagram, bool color)
{
  struct style const style
      = { .ruler = true, .color = color, .diagram = diagram };
  struct rectangle *areas
      = xicalloc (diagram->marks.length + 1, sizeof *areas);
  idx_t const count = find_parts (areas, &view->grid, diagram);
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
