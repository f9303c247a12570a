/* Drawing the board in its frame.  */

#include <config.h>

#include "text/render.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/message.h"
#include "text/color.h"
#include "xalloc.h"

static char const debris[] = "*%&_.123";

/* TRANSLATORS: The legend stands beside the board; keep each line within 12
   columns.  Its last line must end in a colon and the number.  */
static char const *const legend[]
    = { N_ ("Flag : ?"), N_ ("Mine : X"), N_ ("Number : 1-8"),
        N_ ("Blank : _"), N_ ("Hidden : .") };

/* Those lines, and the number of mines.  */
enum
{
  LEGEND_ROWS = sizeof legend / sizeof *legend + 1
};

/* Each label ends above its column.  Full numbers are wider than a column, so
   they take turns on as many lines as they need.  */
static void
print_column_labels (int32_t columns, int margin, bool ruler)
{
  int const lines = ruler ? render_width (columns) / 2 + 1 : 1;
  for (int first = 1; first <= lines; first++)
    {
      for (int32_t column = first; column <= columns; column += lines)
        printf ("%*d", column == first ? margin + 2 + 2 * first : 2 * lines,
                ruler ? column : column % 10);
      putchar ('\n');
    }
}

static void
print_border (int32_t columns, int margin)
{
  printf ("%*s ---", margin, "");
  for (int32_t column = 1; column <= columns; column++)
    fputs ("--", stdout);
  putchar ('\n');
}

/* BUFFER has room for a whole row in color.  */
static void
print_cells (struct view const *view, int32_t row, struct style style,
             char *buffer)
{
  uint8_t const *faces = &view->faces[grid_cell (&view->grid, row, 1)];
  char *out = buffer;
  for (int32_t i = 0; i < view->grid.columns; i++)
    {
      char glyph = render_glyph (faces[i]);
      if (style.debris && faces[i] != FACE_MINE)
        glyph = debris[rng_below (style.debris, sizeof debris - 1)];
      *out++ = ' ';
      if (style.color)
        out = color_put (out, glyph);
      else
        *out++ = glyph;
    }
  fwrite (buffer, 1, out - buffer, stdout);
}

void
render_frame (struct view const *view, struct style style)
{
  struct grid const *grid = &view->grid;
  int const margin = style.ruler ? render_width (grid->rows) : 1;
  char *buffer = xinmalloc (grid->columns, 1 + COLORED_SIZE);

  print_column_labels (grid->columns, margin, style.ruler);
  print_border (grid->columns, margin);
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      printf ("%*d |", margin, style.ruler ? row : row % 10);
      print_cells (view, row, style, buffer);
      fputs (" |", stdout);
      if (row <= LEGEND_ROWS && grid->rows >= LEGEND_ROWS)
        {
          /* Wider labels take from this gap, so expert still fits 80 columns.
           */
          fputs (margin > 1 ? "  " : "   ", stdout);
          if (row < LEGEND_ROWS)
            fputs (_ (legend[row - 1]), stdout);
          else
            printf (_ ("Mines : %d"), view->mines);
        }
      putchar ('\n');
    }
  print_border (grid->columns, margin);
  free (buffer);
}
