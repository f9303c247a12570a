/* --analyze: the odds of positions, for people or for programs.  */

#include <config.h>

#include "modes/modes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/message.h"
#include "error.h"
#include "formats/position/position.h"
#include "modes/analysis.h"
#include "prompt/command.h"
#include "text/lines.h"
#include "text/report/tsv.h"

static void
refuse (struct position_reader *input, struct view const *view, cell_id clue)
{
  struct reader *reader = input->reader;
  /* Other programs write a flag as a mine, whether it is right or not.  */
  bool const flagged
      = input->format != POSITION_SCREEN
        && memchr (view->faces, FACE_MINE, grid_extent (&view->grid));
  if (view->mines > grid_area (&view->grid))
    reader_fail_at (
        reader, input->first_line,
        _ ("the position is impossible: it has more mines than cells"));
  else if (clue == NO_CELL && view->mines == NO_TOTAL)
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
        reader,
        input->row_lines
            .items[grid_row (&view->grid, clue) - view->grid.shown.top],
        flagged ? _ ("the position is impossible: no layout fits the number "
                     "at row %d, column %d; a flag may be wrong")
                : _ ("the position is impossible: no layout fits the number "
                     "at row %d, column %d"),
        ROW_COLUMN (&view->grid, clue));
}

/* Whether VIEW has a layout with any total, if the board goes on where CUT. */
static bool
fits_some_total (struct solver *solver, struct view const *view,
                 struct cutout cut)
{
  struct view part = view_as_part (view, cut);
  bool const fits = solver_solve (solver, &part) != SOLUTION_IMPOSSIBLE;
  view_free (&part);
  return fits;
}

/* VIEW is impossible with the total of --mines.  Say what may be amiss.  */
static void
question_total (struct position_reader const *input, struct view const *view,
                struct solver *solver)
{
  /* Other programs display the mines that are left.  */
  if (fits_some_total (solver, view, (struct cutout){ 0 }))
    error (0, 0,
           _ ("--mines counts all the mines of the board, flagged ones too"));
  if (input->edgeless && fits_some_total (solver, view, CUT_ALL_AROUND))
    error (0, 0, _ ("if this is only a part of the board, leave out --mines"));
}

/* Answer VIEW, which INPUT has just read, or fail INPUT and return false.  */
static bool
answer (struct position_reader *input, struct view const *view,
        struct solver *solver, struct settings const *settings)
{
  bool const tsv = settings->format == FORMAT_TSV;
  struct view part = { 0 };
  if (!tsv && input->edgeless && view->mines == NO_TOTAL)
    part = view_as_part (view, CUT_ALL_AROUND);
  struct view const *read
      = part.faces && solver_takes (&part.grid) ? &part : view;

  enum solution const solution = view->mines > grid_area (&view->grid)
                                     ? SOLUTION_IMPOSSIBLE
                                     : solver_solve (solver, read);
  if (solution == SOLUTION_IMPOSSIBLE)
    refuse (input, read, solver_broken_clue (solver));
  else if (tsv)
    tsv_odds (stdout, view, solver, solution,
              view->mines == NO_TOTAL || solver_has_safe_cell (solver)
                  ? NO_CELL
                  : solver_guess (solver, settings->effort));
  else
    analysis_print (&(struct solved){ read, solver, solution },
                    read == view ? NULL : view, settings);
  view_free (&part);
  return solution != SOLUTION_IMPOSSIBLE;
}

/* Answer the positions of INPUT up to its end, and return true; or up to a
   fault, and report that.  */
static bool
answer_all (struct position_reader *input, struct solver *solver,
            struct settings const *settings)
{
  struct reader *reader = input->reader;
  for (struct view view; position_read (input, &view); view_free (&view))
    {
      if (input->counted && input->mines != NO_TOTAL
          && input->mines != view.mines)
        error (0, 0,
               _ ("%s:%jd: warning: the position's own mine count, %d, is "
                  "used, and not --mines=%d"),
               quote_file (reader->name), input->first_line, view.mines,
               input->mines);
      if (!answer (input, &view, solver, settings))
        {
          reader_report (reader);
          if (!input->counted && view.mines != NO_TOTAL)
            question_total (input, &view, solver);
          view_free (&view);
          return false;
        }
      putchar ('\n');
    }
  return !reader_report (reader);
}

static void
introduce (FILE *out, struct settings const *settings)
{
  bool const whole = settings->position_mines != NO_TOTAL;
  say (out, whole ? _ ("Type the whole board, one row on each line.")
                  : _ ("Type the part of the board where you are stuck, one "
                       "row on each line."));
  say (
      out,
      settings->hidden_marks
          ? _ ("Use 0-8 for open cells, F for flags, and your --hidden marks "
               "for the rest.")
          : _ (
              "Use 0-8 for open cells, F for flags, and # for hidden cells."));
  if (!whole)
    say (out, _ ("Where the board ends, put | beside the rows, or a line of = "
                 "above or below."));
  if (!settings->hidden_marks)
    {
      say (out, whole ? _ ("For example:")
                      : _ ("For example, this is a bottom left corner:"));
      fputs (whole ? "      ####\n      112F\n"
                   : "      |####\n      |112F\n      =====\n",
             out);
    }
  say (
      out,
      _ ("End with an empty line.  You can also paste a screen of mineswip."));
  say (out, _ ("To quit, type q."));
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
                                   .hidden = settings->hidden_marks,
                                   .quits = command_is_quit };
  input.typed = settings->format != FORMAT_TSV
                && reader.source.descriptor == STDIN_FILENO
                && isatty (STDIN_FILENO);
  FILE *const screen = isatty (STDOUT_FILENO) ? stdout : stderr;
  if (input.typed)
    introduce (screen, settings);
  bool sound = true;
  while (!answer_all (&input, solver, settings))
    {
      sound = false;
      if (!position_recover (&input))
        break;
      say (screen,
           input.spoiled
               ? _ ("Press Enter on an empty line, and then start again from "
                    "the first row.")
               : _ ("Start again from the first row, or type q to quit."));
    }
  rows_free (&input);
  reader_close (&reader);
  return sound;
}

int
analyze_run (struct settings const *settings)
{
  static char buffer[SOURCE_SIZE];
  setvbuf (stdout, buffer, _IOFBF, sizeof buffer);

  /* Unless a person types them, a fault ends the run, so that the Nth answer
     is always the Nth position's.  */
  struct solver *solver = solver_new ();
  char const *const *file = settings->files;
  while (*file && analyze_file (*file, solver, settings))
    file++;
  solver_free (solver);
  return *file ? EXIT_FAILURE : EXIT_SUCCESS;
}
