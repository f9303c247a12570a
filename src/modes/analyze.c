/* --analyze: the odds of positions, for people or for programs.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "formats/position.h"
#include "inttostr.h"
#include "modes/settings.h"
#include "text/advice.h"
#include "text/chart.h"

enum
{
  DECIMALS = 9,
  BILLION = 1000000000
};

/* Store NUMBER and a tab at OUT, and return the end.  */
static char *
put_number (char *out, int32_t number)
{
  char digits[INT_BUFSIZE_BOUND (int)];
  out = stpcpy (out, inttostr (number, digits));
  *out++ = '\t';
  return out;
}

/* Likewise for RISK, with its decimals.  printf would take several times as
   long as solving the position.  */
static char *
put_risk (char *out, double risk)
{
  int32_t scaled = (int32_t) (risk * BILLION + 0.5);
  for (int i = DECIMALS + 1; i > 1; i--, scaled /= 10)
    out[i] = (char) ('0' + scaled % 10);
  out[0] = (char) ('0' + scaled);
  out[1] = '.';
  out[DECIMALS + 2] = '\t';
  return out + DECIMALS + 3;
}

static char const *
advice_word (struct chance chance, bool best)
{
  if (chance.safe)
    return "safe\t";
  if (chance.mine)
    return "mine\t";
  return best ? "best\t" : "-\t";
}

static void
print_table (struct view const *view, struct solver *solver,
             enum solution solution, enum effort effort)
{
  enum
  {
    LINE_SIZE = 64
  };
  struct grid const *grid = &view->grid;
  cell_id const best = solver_has_safe_cell (solver)
                           ? NO_CELL
                           : solver_guess (solver, effort);
  char *lines = xinmalloc (grid->columns, LINE_SIZE);
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      char *out = lines;
      for (int32_t column = 1; column <= grid->columns; column++)
        {
          cell_id const cell = grid_cell (grid, row, column);
          if (face_is_open (view->faces[cell]))
            continue;
          struct chance const chance = solver_chance (solver, cell);
          out = put_risk (put_number (put_number (out, row), column),
                          chance.risk);
          out = stpcpy (stpcpy (out, advice_word (chance, cell == best)),
                        solution == SOLUTION_EXACT ? "exact\n" : "estimate\n");
        }
      fwrite (lines, 1, out - lines, stdout);
    }
  free (lines);
}

static void
refuse (struct position_reader *input, struct view const *view, cell_id clue)
{
  if (clue == NO_CELL)
    {
      input->reader->line = input->first_line;
      reader_fail (input->reader,
                   _ ("the position is impossible: no layout fits its numbers "
                      "and its mine count, %d"),
                   view->mines);
    }
  else
    {
      input->reader->line
          = input->row_lines.items[grid_row (&view->grid, clue) - 1];
      reader_fail (input->reader,
                   _ ("the position is impossible: no layout fits the number "
                      "at row %d, column %d"),
                   ROW_COLUMN (&view->grid, clue));
    }
}

static bool
analyze_file (char const *name, struct solver *solver,
              struct settings const *settings)
{
  struct reader reader;
  reader_open (&reader, name);
  struct position_reader input = { .reader = &reader,
                                   .max_cells = SOLVER_MAX_CELLS,
                                   .mines = settings->screen_mines };

  struct view view;
  while (!reader_failed (&reader) && position_read (&input, &view))
    {
      enum solution const solution = solver_solve (solver, &view);
      if (solution == SOLUTION_IMPOSSIBLE)
        refuse (&input, &view, solver_broken_clue (solver));
      else
        {
          if (settings->format == FORMAT_TSV)
            print_table (&view, solver, solution, settings->effort);
          else
            {
              chart_print (&view, solver, settings->color);
              putchar ('\n');
              advice_solution (solution);
              advice_tip (&view, solver, settings->effort);
            }
          putchar ('\n');
        }
      view_free (&view);
    }

  bool const failed = reader_report (&reader);
  position_reader_free (&input);
  reader_close (&reader);
  return !failed;
}

int
analyze_run (struct settings const *settings)
{
  /* A fault ends the run, so that the Nth answer is always the Nth position's.
   */
  struct solver *solver = solver_new ();
  char const *const *file = settings->files;
  while (*file && analyze_file (*file, solver, settings))
    file++;
  solver_free (solver);
  return *file ? EXIT_FAILURE : EXIT_SUCCESS;
}
