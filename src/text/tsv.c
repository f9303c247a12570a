/* The odds of every cell, as tab-separated values.  printf would take several
   times as long as solving the position, so the digits are made here.  */

#include <config.h>

#include "text/tsv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/render.h"
#include "xalloc.h"

enum
{
  DECIMALS = 9,
  BILLION = 1000000000,
  LINE_SIZE = 48
};

/* The last three columns of a line, which most cells share with the one
   before.  TEXT is copied whole, and only LENGTH bytes of it count.  */
struct line_tail
{
  char text[32];
  int length;
};

/* A row's or a column's number and a tab, copied likewise.  */
struct label
{
  char text[7];
  uint8_t length;
};

/* Store the last WIDTH digits of NUMBER and then END; return what follows.  */
static char *
put_digits (char *out, uint32_t number, int width, char end)
{
  for (int i = width - 1; i >= 0; i--, number /= 10)
    out[i] = (char) ('0' + number % 10);
  out[width] = end;
  return out + width + 1;
}

static struct label
make_label (int32_t number)
{
  struct label label = { .length = render_width (number) + 1 };
  put_digits (label.text, number, label.length - 1, '\t');
  return label;
}

static char *
put_label (char *out, struct label const *label)
{
  memcpy (out, label, sizeof *label);
  return out + label->length;
}

static struct line_tail
make_tail (struct chance chance, bool best, bool has_odds,
           enum solution solution)
{
  struct line_tail tail = { 0 };
  uint32_t const scaled = (uint32_t) (chance.risk * BILLION + 0.5);
  char *out = tail.text;
  if (has_odds || chance.safe || chance.mine)
    out = put_digits (put_digits (out, scaled / BILLION, 1, '.'), scaled,
                      DECIMALS, '\t');
  else
    out = stpcpy (out, "-\t");
  if (chance.safe || chance.mine)
    out = stpcpy (out, chance.safe ? "safe\t" : "mine\t");
  else
    out = stpcpy (out, best ? "best\t" : "-\t");
  out = stpcpy (out, solution == SOLUTION_EXACT ? "exact\n" : "estimate\n");
  tail.length = (int) (out - tail.text);
  return tail;
}

void
tsv_print (struct view const *view, struct solver const *solver,
           enum solution solution, cell_id best)
{
  struct grid const *grid = &view->grid;
  bool const has_odds = view->mines != NO_TOTAL;
  char *lines = xinmalloc (grid->columns, LINE_SIZE);
  struct line_tail tail = { 0 };
  double tail_risk = -1; /* Of the last cell with no advice, else -1.  */
  struct label *column_labels
      = xinmalloc (grid->columns, sizeof *column_labels);
  for (int32_t i = 0; i < grid->columns; i++)
    column_labels[i] = make_label (i + 1);

  for (int32_t row = 1; row <= grid->rows; row++)
    {
      char *out = lines;
      struct label const row_label = make_label (row);
      cell_id const first = grid_cell (grid, row, 1);
      for (int32_t i = 0; i < grid->columns; i++)
        {
          cell_id const cell = first + i;
          if (face_is_open (view->faces[cell]))
            continue;
          struct chance const chance = solver_chance (solver, cell);
          bool const advised = chance.safe || chance.mine || cell == best;
          if (advised || chance.risk != tail_risk)
            tail = make_tail (chance, cell == best, has_odds, solution);
          tail_risk = advised ? -1 : chance.risk;

          out = put_label (put_label (out, &row_label), &column_labels[i]);
          memcpy (out, tail.text, sizeof tail.text);
          out += tail.length;
        }
      fwrite (lines, 1, out - lines, stdout);
    }
  free (column_labels);
  free (lines);
}
