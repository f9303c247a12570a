/* Drawing the board in its frame.  */

#include <config.h>

#include "text/board/render.h"

#include <stdlib.h>
#include <string.h>

#include "board/rng.h"
#include "common/message.h"
#include "mbswidth.h"
#include "minmax.h"
#include "text/board/decorate.h"
#include "text/lines.h"
#include "xalloc.h"
#include "xvasprintf.h"

/* TRANSLATORS: The legend stands beside the board; keep each line within 12
   columns.  Its last line must end in a colon and the number.  */
static char const *const legend[LEGEND_ROWS - 1]
    = { N_ ("Flag : ?"), N_ ("Mine : X"), N_ ("Number : 1-8"),
        N_ ("Blank : _"), N_ ("Hidden : .") };

enum
{
  LEGEND_WIDTH = 12,
  /* The counter stands under the legend, if the board is tall enough.  */
  UNFLAGGED_ROW = LEGEND_ROWS + 1,
  TIME_ROW
};

char
render_debris (void *context, MAYBE_UNUSED cell_id cell, char glyph)
{
  static char const debris[] = DEBRIS;
  if (glyph == glyph_of (FACE_MINE))
    return glyph;
  return debris[rng_below (context, sizeof debris - 1)];
}

/* Full numbers are wider than a column, so they take turns on as many lines
   as they need.  */
int
render_label_height (int32_t column, struct style const *style)
{
  return style->ruler ? render_width (column) / 2 + 1 : 1;
}

int32_t
render_frame_height (struct grid const *grid, struct style const *style)
{
  return render_label_height (grid->columns, style) + grid->rows + 2
         + (style->counter && grid->rows < TIME_ROW);
}

/* A row has its label, two sides and two blanks, and two places a cell.  */
int32_t
render_excerpt_columns (struct grid const *grid, int width)
{
  return (width - render_row_label_width (grid) - 4) / 2;
}

static int
margin_of (struct grid const *grid, struct style const *style)
{
  return style->ruler ? render_row_label_width (grid) : 1;
}

/* Wider labels take from this gap, so expert still fits 80 columns.  */
static int
legend_gap (struct grid const *grid, struct style const *style)
{
  return margin_of (grid, style) > 1 ? 2 : 3;
}

int32_t
render_frame_width (struct view const *view, struct style const *style)
{
  struct grid const *grid = &view->grid;
  char *total = xasprintf (_ ("Mines : %d"), view->mines);
  int const beside
      = legend_gap (grid, style) + MAX (LEGEND_WIDTH, mbswidth (total, 0));
  free (total);
  return margin_of (grid, style) + 2 * grid->columns + 4
         + (grid->rows < LEGEND_ROWS ? 0 : beside);
}

/* Each label ends above its column.  */
static void
print_column_labels (FILE *out, struct grid const *grid,
                     struct style const *style, struct rectangle area)
{
  area.left += grid->column_shift;
  area.right += grid->column_shift;
  int const lines = render_label_height (area.right, style);
  int const margin = margin_of (grid, style);
  for (int first = 1; first <= lines; first++)
    {
      for (int32_t column = area.left + first - 1; column <= area.right;
           column += lines)
        fprintf (out, "%*d",
                 column < area.left + lines ? margin + 2 + 2 * first
                                            : 2 * lines,
                 style->ruler ? column : column % 10);
      putc ('\n', out);
    }
}

static void
print_border (FILE *out, struct grid const *grid, struct style const *style)
{
  fprintf (out, "%*s ", margin_of (grid, style), "");
  for (int32_t i = 2 * grid->columns + 3; i > 0; i--)
    putc (FRAME_EDGE, out);
  putc ('\n', out);
}

/* Print ROW of AREA with its label, between two SIDEs.  */
static void
print_row (FILE *out, struct view const *view, struct style const *style,
           struct rectangle area, int32_t row, char side)
{
  struct row_text line = { .first = grid_cell (&view->grid, row, area.left),
                           .count = rectangle_columns (area) };
  line.text = ximalloc (row_text_length (line));
  memset (line.text, ' ', row_text_length (line));
  for (int32_t i = 0; i < line.count; i++)
    line.text[2 * i + 1] = glyph_of (view->faces[line.first + i]);

  fprintf (out, "%*d %c", margin_of (&view->grid, style),
           style->ruler ? row + view->grid.row_shift : row % 10, side);
  decorate_row (line, style);
  if (style->color)
    decorate_print_colored (out, line, view, style);
  else
    fwrite (line.text, 1, row_text_length (line), out);
  putc (side, out);
  free (line.text);
}

/* Print the line ROW of a legend that has so many ROWS to stand beside.  */
static void
print_legend (FILE *out, struct view const *view, struct style const *style,
              int32_t row, int32_t rows)
{
  if (rows < LEGEND_ROWS
      || row > (style->counter && rows >= TIME_ROW ? TIME_ROW : LEGEND_ROWS))
    return;

  fprintf (out, "%*s", legend_gap (&view->grid, style), "");
  if (row < LEGEND_ROWS)
    fputs (_ (legend[row - 1]), out);
  else if (row == LEGEND_ROWS)
    fprintf (out, _ ("Mines : %d"), view->mines);
  else if (style->counter && row == UNFLAGGED_ROW)
    /* TRANSLATORS: The mines not flagged, and the seconds, under the legend.
     */
    fprintf (out, _ ("Left : %d"), style->counter->unflagged);
  else if (style->counter)
    fprintf (out, _ ("Time : %jd"), (intmax_t) style->counter->seconds);
}

void
render_frame (FILE *out, struct view const *view, struct style const *style)
{
  struct grid const *grid = &view->grid;
  print_column_labels (out, grid, style, grid->shown);
  print_border (out, grid, style);
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      print_row (out, view, style, grid->shown, row, FRAME_SIDE);
      print_legend (out, view, style, row, grid->rows);
      putc ('\n', out);
    }
  print_border (out, grid, style);
  if (style->counter && grid->rows < TIME_ROW)
    say (out, _ ("Mines not flagged: %d.  Time: %jd s."),
         style->counter->unflagged, (intmax_t) style->counter->seconds);
}

void
render_excerpt (FILE *out, struct view const *view, struct style const *style,
                struct rectangle area)
{
  /* The total stands beside row 6 only if the whole board is in sight.  */
  int32_t const skipped
      = MAX (area.top - 1, !rectangle_is_whole (area, &view->grid));
  print_column_labels (out, &view->grid, style, area);
  for (int32_t row = area.top; row <= area.bottom; row++)
    {
      print_row (out, view, style, area, row,
                 style->framed ? FRAME_SIDE : EXCERPT_SIDE);
      if (style->legend && row > skipped)
        print_legend (out, view, style, row - skipped, area.bottom - skipped);
      putc ('\n', out);
    }
}
