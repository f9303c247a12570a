/* The few rows and columns that a message speaks of. */

#include <config.h>

#include "text/excerpt.h"

#include "minmax.h"

enum
{
  MAX_ROWS = 9,
  MAX_COLUMNS = 30
};

static struct area
with_neighbors (struct grid const *grid, cell_id cell)
{
  int32_t const row = grid_row (grid, cell);
  int32_t const column = grid_column (grid, cell);
  return (struct area){ MAX (1, row - 1), MIN (grid->rows, row + 1),
                        MAX (1, column - 1), MIN (grid->columns, column + 1) };
}

/* Stretch *AREA over MORE, unless that would make it too large. */
static bool
stretch (struct area *area, struct area more)
{
  struct area const both
      = { MIN (area->top, more.top), MAX (area->bottom, more.bottom),
          MIN (area->left, more.left), MAX (area->right, more.right) };
  bool const fits = both.bottom - both.top < MAX_ROWS
                    && both.right - both.left < MAX_COLUMNS;
  if (fits)
    *area = both;
  return fits;
}

struct area
excerpt_area (struct grid const *grid, struct spotlight const *spotlight)
{
  struct area area = with_neighbors (grid, spotlight->subject != NO_CELL
                                               ? spotlight->subject
                                               : spotlight->evidence[0]);
  for (int i = 0; i < spotlight->count; i++)
    stretch (&area, with_neighbors (grid, spotlight->evidence[i]));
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
  struct area areas[1 + EXCERPT_MARKS];
  int count = 0;
  if (spotlight->subject != NO_CELL || spotlight->count > 0)
    areas[count++] = excerpt_area (&view->grid, spotlight);
  for (int i = 0; i < EXCERPT_MARKS; i++)
    {
      own[i] = marks[i];
      if (marks[i].cell == NO_CELL)
        continue;
      struct area const around = with_neighbors (&view->grid, marks[i].cell);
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
