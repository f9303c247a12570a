/* Drawing the odds of every cell.  A cell takes three columns, so a board too
   wide for the screen is cut into panels, one under another.  */

#include <config.h>

#include "text/chart.h"

#include "common/message.h"
#include "minmax.h"
#include "text/color.h"
#include "text/render.h"
#include "text/say.h"
#include "text/terminal.h"

static void
print_glyph (FILE *out, int width, char glyph, bool color)
{
  char text[COLORED_SIZE + 1] = { glyph };
  if (color)
    *color_put (text, glyph, EMPHASIS_NONE) = '\0';
  fprintf (out, "%*s%s", width - 1, "", text);
}

/* A percentage has two digits, to tell it from an open cell's number.  */
static void
print_cell (FILE *out, struct view const *view, struct solver const *solver,
            cell_id cell, int width, bool color)
{
  if (face_is_open (view->faces[cell]))
    {
      print_glyph (out, width, glyph_of (view->faces[cell]), color);
      return;
    }
  struct chance const chance = solver_chance (solver, cell);
  if (chance.mine)
    print_glyph (out, width, 'X', color);
  else if (chance.safe)
    fprintf (out, "%*s", width, "ok");
  else if (view->mines == NO_TOTAL)
    print_glyph (out, width, glyph_of (FACE_HIDDEN), color);
  else
    fprintf (out, "%*.2d", width,
             MAX (1, MIN (99, (int) (100 * chance.risk + 0.5))));
}

static int
margin_of (struct grid const *grid)
{
  return MESSAGE_INDENT + render_width (grid->rows);
}

static int
cell_width (struct grid const *grid)
{
  return 1 + MAX (2, render_width (grid->columns));
}

static int32_t
columns_fitting (struct grid const *grid)
{
  return MAX (1, (terminal_measure ().columns - margin_of (grid) - 2)
                     / cell_width (grid));
}

bool
chart_fits (struct grid const *grid)
{
  return grid->columns <= columns_fitting (grid);
}

void
chart_print (FILE *out, struct view const *view, struct solver const *solver,
             bool color)
{
  struct grid const *grid = &view->grid;
  int const margin = margin_of (grid);
  int const width = cell_width (grid);
  int32_t const fitting = columns_fitting (grid);
  int32_t const panels = (grid->columns + fitting - 1) / fitting;
  int32_t const span = (grid->columns + panels - 1) / panels;

  say (out, view->mines == NO_TOTAL
                ? _ ("What is certain (ok = safe, X = mine):")
                : _ ("Chance of a mine, in percent (ok = safe, X = mine):"));
  for (int32_t left = 1; left <= grid->columns; left += span)
    {
      int32_t const right = MIN (grid->columns, left + span - 1);
      fprintf (out, "\n%*s  ", margin, "");
      for (int32_t column = left; column <= right; column++)
        fprintf (out, "%*d", width, column);
      fprintf (out, "\n%*s %c", margin, "", CHART_CORNER);
      for (int32_t i = (right - left + 1) * width; i > 0; i--)
        putc (FRAME_EDGE, out);
      for (int32_t row = 1; row <= grid->rows; row++)
        {
          fprintf (out, "\n%*d %c", margin, row, EXCERPT_SIDE);
          for (int32_t column = left; column <= right; column++)
            print_cell (out, view, solver, grid_cell (grid, row, column),
                        width, color);
        }
      putc ('\n', out);
    }
}
