/* A bar chart in plain characters.  It starts at zero, so that a small change
   looks small.  */

#include <config.h>

#include "text/plot.h"

#include <math.h>

#include "minmax.h"
#include "text/render.h"

enum
{
  HEIGHT = 4,
  LABEL_WIDTH = 9,
  MAX_PITCH = 3
};

/* A row shows a whole step or half of one. */
static char
glyph_for (double bar, double top, int row)
{
  long const halves = top > 0 ? lround (2 * HEIGHT * bar / top) : 0;
  if (halves >= 2L * row)
    return '#';
  return halves == 2L * row - 1 || (row == 1 && bar > 0) ? '.' : ' ';
}

void
plot_print (FILE *out, struct trend const *trend)
{
  int const pitch = MIN (MAX_PITCH, MAX_BARS / trend->bar_count);
  double top = 0;
  for (int i = 0; i < trend->bar_count; i++)
    top = fmax (top, trend->bars[i]);

  for (int row = top > 0 ? HEIGHT : 0; row > 0; row--)
    {
      if (row == HEIGHT)
        fprintf (out, "%*.*f |", LABEL_WIDTH, top < 1 ? 2 : 1, top);
      else
        fprintf (out, "%*s |", LABEL_WIDTH, "");
      int owed = 0;
      for (int i = 0; i < trend->bar_count; i++)
        {
          char const glyph = glyph_for (trend->bars[i], top, row);
          owed += pitch;
          if (glyph == ' ')
            continue;
          fprintf (out, "%*c", owed, glyph);
          owed = 0;
        }
      putc ('\n', out);
    }
  fprintf (out, "%*d +", LABEL_WIDTH, 0);
  for (int i = 0; i < pitch * trend->bar_count; i++)
    putc ('-', out);
  putc ('\n', out);
}
