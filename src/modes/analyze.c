/* --analyze: the odds of positions, for people or for programs.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>

#include "common/message.h"
#include "formats/position.h"
#include "setup/settings.h"
#include "text/advice.h"
#include "text/chart.h"
#include "text/tsv.h"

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
                                   .mines = settings->position_mines };

  struct view view;
  while (!reader_failed (&reader) && position_read (&input, &view))
    {
      enum solution const solution = solver_solve (solver, &view);
      if (solution == SOLUTION_IMPOSSIBLE)
        refuse (&input, &view, solver_broken_clue (solver));
      else
        {
          if (settings->format == FORMAT_TSV)
            tsv_print (&view, solver, solution, settings->effort);
          else
            {
              chart_print (stdout, &view, solver, settings->color);
              putchar ('\n');
              advice_solution (stdout, solution);
              advice_tip (stdout, &(struct solved){ &view, solver, solution },
                          grid_cell (&view.grid, 1, 1), settings->effort);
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
  static char buffer[SOURCE_SIZE];
  setvbuf (stdout, buffer, _IOFBF, sizeof buffer);

  /* A fault ends the run, so that the Nth answer is always the Nth position's.
   */
  struct solver *solver = solver_new ();
  char const *const *file = settings->files;
  while (*file && analyze_file (*file, solver, settings))
    file++;
  solver_free (solver);
  return *file ? EXIT_FAILURE : EXIT_SUCCESS;
}
