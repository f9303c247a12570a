/* Drawing the odds of every cell.  A cell takes three columns, so a board too
   wide for the screen is cut into panels, one under another.  */

#include <config.h>

#include "text/board/chart.h"

#include "common/message.h"
#include "minmax.h"
#include "text/board/render.h"
#include "text/lines.h"
#include "text/list.h"
#include "text/risk.h"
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

enum
{
  GRADES = 10,
  CELLS_LISTED = 4
};

struct letter_chart
{
  struct view const *view;
  struct solver const *solver;
  /* The safest cells drawn so far, safest first, and a spare place.  */
  int count;
  cell_id safest[CELLS_LISTED + 1];
};

static void
rank (struct letter_chart *chart, cell_id cell, double risk)
{
  int i = chart->count;
  for (; i > 0
         && solver_chance (chart->solver, chart->safest[i - 1]).risk > risk;
       i--)
    chart->safest[i] = chart->safest[i - 1];
  chart->safest[i] = cell;
  chart->count = MIN (CELLS_LISTED, chart->count + 1);
}

static char
mark (void *context, cell_id cell, char glyph)
{
  struct letter_chart *chart = context;
  if (face_is_open (chart->view->faces[cell]))
    return glyph;
  struct chance const chance = solver_chance (chart->solver, cell);
  if (chance.mine)
    return glyph_of (FACE_MINE);
  rank (chart, cell, chance.risk);
  /* A rounding error must not put an even chance below one half.  */
  int const grade = (int) (chance.risk * GRADES + 1e-9);
  return (char) (chance.safe ? 'o' : 'a' + MIN (GRADES - 1, grade));
}

void
letter_chart_print (FILE *out, struct view const *view,
                    struct solver const *solver, bool color)
{
  struct letter_chart chart = { .view = view, .solver = solver };
  render_excerpt (
      out, view,
      &(struct style){
          .ruler = true, .color = color, .overlay = mark, .context = &chart },
      rectangle_whole (&view->grid));
  say (out, _ ("o = safe, X = mine.  The letters give the chance of a mine in "
               "steps of 10%%:"));
  say (out, _ ("a is under 10%%, b from 10%%, c from 20%%, ... f from 50%%, "
               "... j from 90%%."));

  struct buffer text;
  buffer_open (&text);
  struct list list = { .out = text.stream };
  for (int i = 0; i < chart.count; i++)
    {
      struct chance const chance = solver_chance (solver, chart.safest[i]);
      list_add (&list, "(%d,%d) %.*f%%",
                ROW_COLUMN (&view->grid, chart.safest[i]), !chance.safe,
                chance.safe ? 0 : risk_percent (chance.risk));
    }
  if (chart.count > 0)
    say_wrapped (out, _ ("The safest cells: %s"), buffer_text (&text));
  buffer_close (&text);
}
