/* What --analyze tells people of one position.  */

#include <config.h>

#include "modes/analysis.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/message.h"
#include "solver/proof/survey.h"
#include "text/board/chart.h"
#include "text/lines.h"
#include "text/proof/tip.h"
#include "text/risk.h"
#include "text/terminal.h"
#include "xalloc.h"

enum
{
  /* With no total, the chart shows all that is certain, and this many proofs
     follow.  */
  MAX_PROOFS = 3,
  /* More cells than this are easier to find in a chart than in a list.  */
  MAX_LISTED = 16
};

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

/* A screen has room for only one picture under the chart.  */
static int
most_proofs (void)
{
  return terminal_measure ().present ? 1 : MAX_PROOFS;
}

static void
print_chart (struct solved const *solved, struct settings const *settings)
{
  chart_print (stdout, solved->view, solved->solver, settings->color,
               CHART_FOR_ANALYSIS);
  putchar ('\n');
}

static void
print_odds (struct solved const *solved, struct settings const *settings)
{
  struct tip tip;
  struct diagram diagram = diagram_for (solved->view, settings);
  print_chart (solved, settings);
  risk_say_solution (stdout, solved->solution);
  tip_find (&tip, solved, grid_cell (&solved->view->grid, 1, 1),
            settings->effort, SCOPE_ALL);
  if (tip.proof.kind == PROOF_NONE)
    tip_say (stdout, &diagram, solved, &tip);
  else
    tip_say_once (stdout, &diagram, solved, &tip.proof, !diagram.lettered);
  diagram_clear (&diagram);
}

/* What holds of a view with no total.  */
struct findings
{
  struct solved solved;
  uint8_t *mentions;
  int count;
  struct proof proofs[MAX_PROOFS];
};

static struct findings *
findings_new (struct solved solved)
{
  struct findings *findings = xzalloc (sizeof *findings);
  findings->solved = solved;
  findings->mentions = xizalloc (grid_extent (&solved.view->grid));
  return findings;
}

static void
findings_free (struct findings *findings)
{
  free (findings->mentions);
  free (findings);
}

/* Tell the proofs of FINDINGS, after a chart if CHARTED.  */
static void
print_findings (struct findings const *findings, bool charted,
                struct settings const *settings)
{
  if (charted)
    print_chart (&findings->solved, settings);
  for (int i = 0; i < findings->count; i++)
    {
      struct diagram diagram = diagram_for (findings->solved.view, settings);
      tip_say_once (stdout, &diagram, i == 0 ? &findings->solved : NULL,
                    &findings->proofs[i], !charted || !diagram.lettered);
      diagram_clear (&diagram);
    }
}

/* Find in WHOLE what PART, which is the same cells, has not.  Its mines become
   known ones in VIEW, which WHOLE has solved.  If they are few, make those
   cells the rest of the one proof, and return true.  */
static bool
find_more (struct findings *whole, struct view *view,
           struct findings const *part)
{
  struct settled more[2] = { 0 };
  int32_t count = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      {
        cell_id const same = grid_cell (&part->solved.view->grid,
                                        grid_row (&view->grid, cell) + 1,
                                        grid_column (&view->grid, cell) + 1);
        struct chance const before = solver_chance (part->solved.solver, same);
        struct chance const now = solver_chance (whole->solved.solver, cell);
        if (before.mine && now.mine)
          view->faces[cell] = FACE_MINE;
        else if (before.safe)
          whole->mentions[cell] = MAX (part->mentions[same], MENTION_SHOWN);
        else if ((now.safe || now.mine) && count++ < MAX_LISTED)
          more[now.mine].cells[more[now.mine].count++] = cell;
      }

  bool const listed = part->count > 0 && count <= MAX_LISTED;
  whole->count
      = survey_prove (whole->proofs, part->count > 0 ? 1 : most_proofs (),
                      &whole->solved, whole->mentions);
  if (listed)
    {
      whole->proofs->also_safe = more[false];
      whole->proofs->also_mines = more[true];
    }
  return listed;
}

/* Tell what holds of GRID as a whole board, if that is possible and is more
   than PART has.  Return whether it is.  */
static bool
print_if_whole (struct view const *grid, struct findings const *part,
                struct settings const *settings)
{
  struct view view = view_clone (grid);
  struct solver *solver = solver_new ();
  struct findings *whole = findings_new (
      (struct solved){ &view, solver, solver_solve (solver, &view) });
  bool const listed = whole->solved.solution != SOLUTION_IMPOSSIBLE
                      && find_more (whole, &view, part);
  bool const more = whole->count > 0;
  if (more)
    {
      if (part->count == 0)
        say (stdout, _ ("No hidden cell is certain if the board goes on "
                        "beyond these cells."));
      say (stdout, _ ("If this is the whole board, you can tell more."));
      print_findings (whole, !listed, settings);
      say (stdout, _ ("Where the board ends, put | beside the rows, or a line "
                      "of = above or below."));
    }
  findings_free (whole);
  solver_free (solver);
  view_free (&view);
  return more;
}

/* There is no chart to show what was read, so say that too.  */
static void
say_none_certain (struct grid const *grid)
{
  struct rectangle const shown = grid->shown;
  say (stdout, _ ("No hidden cell from (%d,%d) to (%d,%d) is certain."),
       ROW_COLUMN (grid, grid_cell (grid, shown.top, shown.left)),
       ROW_COLUMN (grid, grid_cell (grid, shown.bottom, shown.right)));
}

static void
print_certainties (struct solved const *solved, struct view const *whole,
                   struct settings const *settings)
{
  struct grid const *grid = &solved->view->grid;
  struct findings *findings = findings_new (*solved);
  findings->count = survey_prove (findings->proofs, most_proofs (), solved,
                                  findings->mentions);
  print_findings (findings, findings->count > 0, settings);
  if (!(whole && print_if_whole (whole, findings, settings))
      && findings->count == 0)
    say_none_certain (grid);
  findings_free (findings);

  if (solved->solution == SOLUTION_ESTIMATE)
    say (stdout, _ ("This position is too hard to solve fully.  Some certain "
                    "cells may be missing."));
  if (rectangle_is_whole (grid->shown, grid))
    say (stdout, _ ("Odds need the number of mines; give it with --mines=N."));
  else if (settings->position_mines == NO_TOTAL)
    say (stdout,
         _ ("Odds need the whole board and its number of mines (--mines=N)."));
  else
    say (stdout, _ ("Odds need the whole board, and this is only a part."));
}

void
analysis_print (struct solved const *solved, struct view const *whole,
                struct settings const *settings)
{
  if (solved->view->mines == NO_TOTAL)
    print_certainties (solved, whole, settings);
  else
    print_odds (solved, settings);
}
