/* The few rows and columns that a message speaks of. */

#include <config.h>

#include "text/excerpt.h"

enum
{
  MAX_ROWS = 9,
  MAX_COLUMNS = 30
};

/* Stretch *AREA over MORE, unless that would make it too large. */
static bool
stretch (struct rectangle *area, struct rectangle more)
{
  struct rectangle const both = rectangle_join (*area, more);
  bool const fits = both.bottom - both.top < MAX_ROWS
                    && both.right - both.left < MAX_COLUMNS;
  if (fits)
    *area = both;
  return fits;
}

struct rectangle
excerpt_area (struct grid const *grid, struct spotlight const *spotlight)
{
  struct rectangle area = rectangle_around (grid,
                                            spotlight->subject != NO_CELL
                                                ? spotlight->subject
                                                : spotlight->evidence[0],
                                            1);
  for (int i = 0; i < spotlight->count; i++)
    stretch (&area, rectangle_around (grid, spotlight->evidence[i], 1));
  return area;
}

static char
mark (void *context, cell_id cell, char glyph)
{
  struct cell_mark const *marks = context;
  for (int i = 0; i < EXCERPT_MARKS; i++)
    if (marks[i].cell == cell)
      return marks[i].glyph;
  return glyph;
}

void
excerpt_draw (FILE *out, struct view const *view,
              struct spotlight const *spotlight,
              struct cell_mark const marks[EXCERPT_MARKS], bool color)
{
  struct cell_mark own[EXCERPT_MARKS];
  struct rectangle areas[1 + EXCERPT_MARKS];
  int count = 0;
  if (spotlight->subject != NO_CELL || spotlight->count > 0)
    areas[count++] = excerpt_area (&view->grid, spotlight);
  for (int i = 0; i < EXCERPT_MARKS; i++)
    {
      own[i] = marks[i];
      if (marks[i].cell == NO_CELL)
        continue;
      struct rectangle const around
          = rectangle_around (&view->grid, marks[i].cell, 1);
      if (count == 0 || !stretch (&areas[0], around))
        areas[count++] = around;
    }

  struct style const style = { .ruler = true,
                               .color = color,
                               .spotlight = spotlight,
                               .overlay = mark,
                               .context = own };
  for (int i = 0; i < count; i++)
    render_excerpt (out, view, &style, areas[i]);
}
