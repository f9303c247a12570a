/* The odds of every cell, as tab-separated values.  A printf for each cell
   would take twice as long as solving the position.  But most cells have the
   odds of the one before, so that text is used again.  */

#include <config.h>

#include "text/tsv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inttostr.h"
#include "xalloc.h"

enum
{
  BILLION = 1000000000,
  LINE_SIZE = 64
};

/* Store NUMBER and a tab, and return what follows.  */
static char *
put_number (char *out, int32_t number)
{
  char digits[INT_BUFSIZE_BOUND (int)];
  for (char const *digit = inttostr (number, digits); *digit; digit++)
    *out++ = *digit;
  *out = '\t';
  return out + 1;
}

/* Store the last three columns of a line.  */
static void
put_odds (char *out, struct chance chance, bool best, bool has_total,
          enum solution solution)
{
  bool const certain = chance.safe || chance.mine;
  int const risk = (int) (chance.risk * BILLION + 0.5);
  if (has_total || certain)
    out += sprintf (out, "%d.%09d\t", risk / BILLION, risk % BILLION);
  else
    out = stpcpy (out, "-\t");
  if (certain)
    out = stpcpy (out, chance.safe ? "safe\t" : "mine\t");
  else
    out = stpcpy (out, best ? "best\t" : "-\t");
  stpcpy (out, solution == SOLUTION_EXACT ? "exact\n" : "estimate\n");
}

void
tsv_print (struct view const *view, struct solver const *solver,
           enum solution solution, cell_id best)
{
  struct grid const *grid = &view->grid;
  char *lines = xinmalloc (grid->columns, LINE_SIZE);
  char odds[LINE_SIZE] = "";
  double last_risk = -1; /* Of the last cell if it had no advice, else -1.  */
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      char *out = lines;
      for (int32_t column = 1; column <= grid->columns; column++)
        {
          cell_id const cell = grid_cell (grid, row, column);
          if (face_is_open (view->faces[cell]))
            continue;
          struct chance const chance = solver_chance (solver, cell);
          bool const advised = chance.safe || chance.mine || cell == best;
          if (advised || chance.risk != last_risk)
            put_odds (odds, chance, cell == best, view->mines != NO_TOTAL,
                      solution);
          last_risk = advised ? -1 : chance.risk;
          out = stpcpy (put_number (put_number (out, row), column), odds);
        }
      fwrite (lines, 1, out - lines, stdout);
    }
  free (lines);
}
