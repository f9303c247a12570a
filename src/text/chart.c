/* Drawing the odds of every cell.  A cell takes three columns, so a board too
   wide for the screen is cut into panels, one under another.  */

#include <config.h>

#include "text/chart.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/message.h"
#include "minmax.h"
#include "text/color.h"
#include "text/render.h"
#include "text/say.h"

enum
{
  DEFAULT_SCREEN_WIDTH = 80,
  INDENT = 2
};

static int
screen_width (void)
{
#ifdef TIOCGWINSZ
  struct winsize size;
  if (ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    return size.ws_col;
#endif
  return DEFAULT_SCREEN_WIDTH;
}

static void
print_glyph (int width, char glyph, bool color)
{
  char text[COLORED_SIZE + 1] = { glyph };
  if (color)
    *color_put (text, glyph) = '\0';
  printf ("%*s%s", width - 1, "", text);
}

/* A percentage has two digits, to tell it from an open cell's number.  */
static void
print_cell (struct view const *view, struct solver const *solver, cell_id cell,
            int width, bool color)
{
  if (face_is_open (view->faces[cell]))
    {
      print_glyph (width, render_glyph (view->faces[cell]), color);
      return;
    }
  struct chance const chance = solver_chance (solver, cell);
  if (chance.mine)
    print_glyph (width, 'X', color);
  else if (chance.safe)
    printf ("%*s", width, "ok");
  else
    printf ("%*.2d", width,
            MAX (1, MIN (99, (int) (100 * chance.risk + 0.5))));
}

void
chart_print (struct view const *view, struct solver const *solver, bool color)
{
  struct grid const *grid = &view->grid;
  int const margin = INDENT + render_width (grid->rows);
  int const width = 1 + MAX (2, render_width (grid->columns));
  int32_t const fitting = MAX (1, (screen_width () - margin - 2) / width);
  int32_t const panels = (grid->columns + fitting - 1) / fitting;
  int32_t const span = (grid->columns + panels - 1) / panels;

  say (stdout, _ ("Chance of a mine, in percent (ok = safe, X = mine):"));
  for (int32_t left = 1; left <= grid->columns; left += span)
    {
      int32_t const right = MIN (grid->columns, left + span - 1);
      printf ("\n%*s  ", margin, "");
      for (int32_t column = left; column <= right; column++)
        printf ("%*d", width, column);
      printf ("\n%*s +", margin, "");
      for (int32_t i = (right - left + 1) * width; i > 0; i--)
        putchar ('-');
      for (int32_t row = 1; row <= grid->rows; row++)
        {
          printf ("\n%*d :", margin, row);
          for (int32_t column = left; column <= right; column++)
            print_cell (view, solver, grid_cell (grid, row, column), width,
                        color);
        }
      putchar ('\n');
    }
}
