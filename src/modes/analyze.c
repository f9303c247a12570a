/* --analyze: the odds of positions, for people or for programs.  */

#include <config.h>

#include "modes/modes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "error.h"
#include "formats/position/position.h"
#include "solver/proof/proof.h"
#include "text/board/chart.h"
#include "text/lines.h"
#include "text/proof/tip.h"
#include "text/report/tsv.h"
#include "text/risk.h"
#include "text/terminal.h"
#include "xalloc.h"

static void
refuse (struct position_reader *input, struct view const *view, cell_id clue)
{
  struct reader *reader = input->reader;
  /* Other programs write a flag as a mine, whether it is right or not.  */
  bool const flagged
      = input->format != POSITION_SCREEN
        && memchr (view->faces, FACE_MINE, grid_extent (&view->grid));
  if (clue == NO_CELL && view->mines == NO_TOTAL)
    reader_fail_at (
        reader, input->first_line,
        flagged
            ? _ ("the position is impossible: no layout fits its numbers; a "
                 "flag may be wrong")
            : _ ("the position is impossible: no layout fits its numbers"));
  else if (clue == NO_CELL)
    reader_fail_at (
        reader, input->first_line,
        flagged ? _ ("the position is impossible: no layout fits its numbers "
                     "and its mine count, %d; a flag may be wrong")
                : _ ("the position is impossible: no layout fits its numbers "
                     "and its mine count, %d"),
        view->mines);
  else
    reader_fail_at (
        reader, input->row_lines.items[grid_row (&view->grid, clue) - 1],
        flagged ? _ ("the position is impossible: no layout fits the number "
                     "at row %d, column %d; a flag may be wrong")
                : _ ("the position is impossible: no layout fits the number "
                     "at row %d, column %d"),
        ROW_COLUMN (&view->grid, clue));
}

enum
{
  MAX_PROOFS = 10
};

static void
mark_told (bool *told, struct settled const *settled)
{
  for (int i = 0; i < settled->count; i++)
    told[settled->cells[i]] = true;
}

/* On a terminal, each proof has a picture.  */
static struct diagram
diagram_for (struct view const *view, struct settings const *settings)
{
  bool const drawn = terminal_measure ().present;
  return (struct diagram){ .view = view,
                           .lettered = drawn,
                           .pictured = drawn,
                           .color = settings->color };
}

/* Prove the first few certain cells, the safe ones first, and count the rest.
 */
static void
prove_certain_cells (FILE *out, struct solved const *solved,
                     struct settings const *settings)
{
  struct view const *view = solved->view;
  bool *told = xicalloc (grid_extent (&view->grid), sizeof *told);
  int proofs = 0;
  int32_t more = 0;
  for (int mines = false; mines <= true; mines++)
    for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
      {
        if (!face_is_covered (view->faces[cell]) || told[cell])
          continue;
        struct chance const chance = solver_chance (solved->solver, cell);
        if (!(mines ? chance.mine : chance.safe))
          continue;
        if (proofs == MAX_PROOFS)
          {
            more++;
            continue;
          }
        struct tip tip;
        tip_about (&tip, solved, cell, settings->effort, SCOPE_ALL);
        struct diagram diagram = diagram_for (view, settings);
        tip_say_cell (out, &diagram, solved, cell, &tip);
        diagram_clear (&diagram);
        mark_told (told, &tip.proof.also_safe);
        mark_told (told, &tip.proof.also_mines);
        proofs++;
      }
  free (told);
  if (proofs == 0)
    say (out, _ ("No cell is certain."));
  if (more > 0)
    say (out,
         ngettext ("%d more cell is certain, as the board above shows.",
                   "%d more cells are certain, as the board above shows.",
                   more),
         more);
}

static void
advise (struct solved const *solved, struct settings const *settings)
{
  risk_say_solution (stdout, solved->solution);
  if (solved->view->mines != NO_TOTAL)
    {
      struct tip tip;
      tip_find (&tip, solved, grid_cell (&solved->view->grid, 1, 1),
                settings->effort, SCOPE_ALL);
      struct diagram diagram = diagram_for (solved->view, settings);
      tip_say (stdout, &diagram, solved, &tip);
      diagram_clear (&diagram);
      return;
    }
  prove_certain_cells (stdout, solved, settings);
  say (stdout, _ ("Odds need the number of mines; give it with --mines=N."));
}

static bool
analyze_file (char const *name, struct solver *solver,
              struct settings const *settings)
{
  struct reader reader;
  reader_open (&reader, name);
  struct position_reader input = { .reader = &reader,
                                   .max_cells = SOLVER_MAX_CELLS,
                                   .mines = settings->position_mines,
                                   .hidden = settings->hidden_marks };

  struct view view;
  while (!reader_failed (&reader) && position_read (&input, &view))
    {
      if (input.mines != NO_TOTAL && input.mines != view.mines)
        error (0, 0,
               _ ("%s:%jd: warning: the position's own mine count, %d, is "
                  "used, and not --mines=%d"),
               quote_file (name), input.first_line, view.mines, input.mines);
      enum solution const solution = solver_solve (solver, &view);
      if (solution == SOLUTION_IMPOSSIBLE)
        refuse (&input, &view, solver_broken_clue (solver));
      else
        {
          if (settings->format == FORMAT_TSV)
            tsv_odds (stdout, &view, solver, solution,
                      view.mines == NO_TOTAL || solver_has_safe_cell (solver)
                          ? NO_CELL
                          : solver_guess (solver, settings->effort));
          else
            {
              chart_print (stdout, &view, solver, settings->color,
                           CHART_FOR_ANALYSIS);
              putchar ('\n');
              advise (&(struct solved){ &view, solver, solution }, settings);
            }
          putchar ('\n');
        }
      view_free (&view);
    }

  bool const failed = reader_report (&reader);
  rows_free (&input);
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
