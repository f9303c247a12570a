/* Drawing the odds of every cell.  A cell takes three columns, so a board too
   wide for the screen is cut into panels, one under another.  */

#include <config.h>

#include "text/board/chart.h"

#include <stdlib.h>

#include "common/message.h"
#include "minmax.h"
#include "text/board/excerpt.h"
#include "text/board/render.h"
#include "text/lines.h"
#include "text/list.h"
#include "text/risk.h"
#include "text/terminal.h"

enum
{
  /* The lines above the rows of a panel, and all but the rows of an analysis
     that has a tip of the usual length.  */
  PANEL_HEAD = 2,
  ANALYSIS_LINES = 12,
  /* Parts that lie apart share a panel of no more columns than this.  */
  SMALL_PANEL = 10,
  MAX_PARTS = 32
};

struct chart
{
  struct view const *view;
  struct solver const *solver;
  bool color;
  int32_t columns; /* The most that a panel has room for.  */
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
    fprintf (out, "%*s", width, CHART_SAFE);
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
  char const *end = rectangle_is_whole (area, grid) ? "" : CHART_CUT;
  for (size_t i = strlen (end); i < (size_t) rectangle_columns (area) * width;
       i++)
    putc (FRAME_EDGE, out);
  fputs (end, out);
  for (int32_t row = area.top; row <= area.bottom; row++)
    {
      fprintf (out, "\n%*d %c", margin, row + grid->row_shift, EXCERPT_SIDE);
      for (int32_t column = area.left; column <= area.right; column++)
        print_cell (out, chart, grid_cell (grid, row, column), width);
    }
  putc ('\n', out);
}

static int32_t
count_panels (struct chart chart)
{
  return (rectangle_columns (chart.view->grid.shown) - 1) / chart.columns + 1;
}

static void
print_panels (FILE *out, struct chart chart)
{
  struct view const *view = chart.view;
  struct grid const *grid = &view->grid;
  int32_t const span
      = (rectangle_columns (grid->shown) - 1) / count_panels (chart) + 1;
  print_key (out, view);
  for (struct rectangle area = grid->shown; area.left <= grid->shown.right;
       area.left += span)
    {
      area.right = MIN (grid->shown.right, area.left + span - 1);
      putc ('\n', out);
      print_panel (out, chart, area);
    }
}

/* Whether the chart has news of CELL.  With a total, that is each cell that
   may yet be opened.  Without, it is each that is certain and not marked.  */
static bool
matters (struct chart chart, cell_id cell)
{
  enum face const face = chart.view->faces[cell];
  if (!face_is_covered (face))
    return false;
  struct chance const chance = solver_chance (chart.solver, cell);
  return chart.view->mines != NO_TOTAL
             ? !chance.mine
             : chance.safe || (chance.mine && face != FACE_FLAG);
}

/* Store in PARTS the cells that matter, with their neighbors, and return how
   many parts that makes.  Return 0 if they are too many or too wide.  */
static idx_t
find_parts (struct rectangle parts[MAX_PARTS], struct chart chart)
{
  struct grid const *grid = &chart.view->grid;
  idx_t count = 0;
  for (cell_id cell = 0; cell < grid_extent (grid); cell++)
    if (matters (chart, cell) && rectangle_has (grid->shown, grid, cell))
      {
        count = excerpt_add_part (
            parts, count, rectangle_around (grid, cell, 1), SMALL_PANEL);
        if (count == MAX_PARTS
            || rectangle_columns (parts[count - 1]) > chart.columns)
          return 0;
      }
  return count;
}

/* Draw just those parts, in panels side by side.  Return false unless they
   take fewer than so many LINES.  */
static bool
print_parts (FILE *out, struct chart chart, int32_t lines)
{
  struct rectangle parts[MAX_PARTS];
  struct buffer panels[MAX_PARTS];
  struct buffer all;
  idx_t const count = find_parts (parts, chart);
  for (idx_t i = 0; i < count; i++)
    {
      buffer_open (&panels[i]);
      print_panel (panels[i].stream, chart, parts[i]);
    }
  buffer_open (&all);
  say_side_by_side (all.stream, panels, count);

  bool const saves = count > 0 && buffer_lines (&all) < lines
                     && say_block_width (&all) <= terminal_measure ().columns;
  if (saves)
    {
      print_key (out, chart.view);
      fputs (buffer_text (&all), out);
      if (chart.view->mines != NO_TOTAL)
        say (out, _ ("The rest of the board has no cell left to open."));
    }
  buffer_close (&all);
  for (idx_t i = 0; i < count; i++)
    buffer_close (&panels[i]);
  return saves;
}

enum
{
  GRADES = sizeof RISK_LETTERS - 1,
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
  if (chart->view->mines == NO_TOTAL)
    return (char) (chance.safe ? SIGN_SAFE : glyph_of (FACE_HIDDEN));
  rank (chart, cell, chance.risk);
  /* A rounding error must not put an even chance below one half.  */
  int const grade = (int) (chance.risk * GRADES + 1e-9);
  return (char) (chance.safe ? SIGN_SAFE
                             : RISK_LETTERS[MIN (GRADES - 1, grade)]);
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
  if (view->mines == NO_TOTAL)
    {
      say (out, _ ("o = safe, X = mine."));
      return;
    }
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
chart_print (FILE *out, struct view const *view, struct solver const *solver,
             bool color, enum chart_use use)
{
  struct grid const *grid = &view->grid;
  struct terminal const terminal = terminal_measure ();
  struct chart const chart = { view, solver, color, columns_fitting (grid) };
  int32_t const columns = rectangle_columns (grid->shown);
  bool const brief = use == CHART_FOR_ANALYSIS;
  bool const narrow = (brief || terminal.present) && columns > chart.columns;
  bool const tall
      = brief && rectangle_rows (grid->shown) + ANALYSIS_LINES > terminal.rows;
  bool const lettered
      = narrow && (terminal.present || view->mines == NO_TOTAL)
        && columns <= render_excerpt_columns (grid, terminal.columns);
  int32_t const lines = (lettered ? 1 : count_panels (chart))
                        * (rectangle_rows (grid->shown) + PANEL_HEAD);
  if ((narrow || tall) && print_parts (out, chart, lines + narrow))
    return;
  if (lettered)
    print_letters (out, view, solver, color);
  else
    print_panels (out, chart);
}
