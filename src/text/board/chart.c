/* Drawing the odds of every cell.  A cell takes three columns, so a board too
   wide for the screen is cut into panels, one under another.  */

#include <config.h>

#include "text/board/chart.h"

#include <stdlib.h>

#include "common/message.h"
#include "minmax.h"
#include "text/board/render.h"
#include "text/lines.h"
#include "text/list.h"
#include "text/risk.h"
#include "text/terminal.h"

struct chart
{
  struct view const *view;
  struct solver const *solver;
  bool color;
};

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
print_cell (FILE *out, struct chart chart, cell_id cell, int width)
{
  struct view const *view = chart.view;
  bool const color = chart.color;
  if (face_is_open (view->faces[cell]))
    {
      print_glyph (out, width, glyph_of (view->faces[cell]), color);
      return;
    }
  struct chance const chance = solver_chance (chart.solver, cell);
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
  return MESSAGE_INDENT + render_row_label_width (grid);
}

static int
cell_width (struct grid const *grid)
{
  return 1 + MAX (2, render_width (grid->shown.right + grid->column_shift));
}

static int32_t
columns_fitting (struct grid const *grid)
{
  return MAX (1, (terminal_measure ().columns - margin_of (grid) - 2)
                     / cell_width (grid));
}

static void
print_key (FILE *out, struct view const *view)
{
  say (out, view->mines == NO_TOTAL
                ? _ ("What is certain (ok = safe, X = mine):")
                : _ ("Chance of a mine, in percent (ok = safe, X = mine):"));
}

static void
print_panel (FILE *out, struct chart chart, struct rectangle area)
{
  struct grid const *grid = &chart.view->grid;
  int const margin = margin_of (grid);
  int const width = cell_width (grid);
  fprintf (out, "%*s  ", margin, "");
  for (int32_t column = area.left; column <= area.right; column++)
    fprintf (out, "%*d", width, column + grid->column_shift);
  fprintf (out, "\n%*s %c", margin, "", CHART_CORNER);
  for (int32_t i = rectangle_columns (area) * width; i > 0; i--)
    putc (FRAME_EDGE, out);
  for (int32_t row = area.top; row <= area.bottom; row++)
    {
      fprintf (out, "\n%*d %c", margin, row + grid->row_shift, EXCERPT_SIDE);
      for (int32_t column = area.left; column <= area.right; column++)
        print_cell (out, chart, grid_cell (grid, row, column), width);
    }
  putc ('\n', out);
}

void
chart_print (FILE *out, struct view const *view, struct solver const *solver,
             bool color)
{
  struct grid const *grid = &view->grid;
  int32_t const fitting = columns_fitting (grid);
  int32_t const columns = rectangle_columns (grid->shown);
  int32_t const panels = (columns + fitting - 1) / fitting;
  int32_t const span = (columns + panels - 1) / panels;
  print_key (out, view);
  for (struct rectangle area = grid->shown; area.left <= grid->shown.right;
       area.left += span)
    {
      area.right = MIN (grid->shown.right, area.left + span - 1);
      putc ('\n', out);
      print_panel (out, (struct chart){ view, solver, color }, area);
    }
}

/* Draw the cells that may yet be opened, with their neighbors, in panels side
   by side.  Return false if those do not fit.  */
static bool
print_parts (FILE *out, struct chart chart)
{
  struct grid const *grid = &chart.view->grid;
  VECTOR (struct rectangle) parts = { 0 };
  for (int32_t column = 1; column <= grid->columns; column++)
    for (int32_t row = 1; row <= grid->rows; row++)
      {
        cell_id const cell = grid_cell (grid, row, column);
        if (!face_is_covered (chart.view->faces[cell])
            || solver_chance (chart.solver, cell).mine)
          continue;
        struct rectangle area = rectangle_around (grid, cell, 1);
        /* A new panel takes the room of two columns.  */
        if (parts.length > 0
            && area.left <= parts.items[parts.length - 1].right + 3)
          area = rectangle_join (area, parts.items[--parts.length]);
        VECTOR_PUSH (parts, area);
      }

  idx_t width = -BLOCK_GAP;
  for (idx_t i = 0; i < parts.length; i++)
    width += BLOCK_GAP + margin_of (grid) + 2
             + (idx_t) cell_width (grid)
                   * (parts.items[i].right - parts.items[i].left + 1);
  bool const fits
      = parts.length > 0
        && width <= MIN (SCREEN_WIDTH, terminal_measure ().columns);
  if (fits)
    {
      struct buffer *panels = xicalloc (parts.length, sizeof *panels);
      for (idx_t i = 0; i < parts.length; i++)
        {
          buffer_open (&panels[i]);
          print_panel (panels[i].stream, chart, parts.items[i]);
        }
      print_key (out, chart.view);
      say_side_by_side (out, panels, parts.length);
      say (out, _ ("The rest of the board has no cell left to open."));
      for (idx_t i = 0; i < parts.length; i++)
        buffer_close (&panels[i]);
      free (panels);
    }
  free (parts.items);
  return fits;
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

/* Draw VIEW at one mark a cell, with its key and its safest cells.  */
static void
print_letters (FILE *out, struct view const *view, struct solver const *solver,
               bool color)
{
  struct letter_chart chart = { .view = view, .solver = solver };
  render_excerpt (
      out, view,
      &(struct style){
          .ruler = true, .color = color, .overlay = mark, .context = &chart },
      view->grid.shown);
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

void
chart_print_fitted (FILE *out, struct view const *view,
                    struct solver const *solver, bool color)
{
  struct grid const *grid = &view->grid;
  struct terminal const terminal = terminal_measure ();
  bool const narrow
      = terminal.present && grid->columns > columns_fitting (grid);
  if (narrow && print_parts (out, (struct chart){ view, solver, color }))
    return;
  if (narrow
      && grid->columns <= render_excerpt_columns (grid, terminal.columns))
    print_letters (out, view, solver, color);
  else
    chart_print (out, view, solver, color);
}
