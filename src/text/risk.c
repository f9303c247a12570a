/* The solver's findings, in sentences.  */

#include <config.h>

#include "text/risk.h"

#include "common/message.h"
#include "minmax.h"
#include "text/lines.h"

double
risk_percent (double risk)
{
  return MAX (0.1, MIN (99.9, 100 * risk));
}

double
chance_percent (double chance)
{
  return chance <= 0 || chance >= 1 ? 100 * chance : risk_percent (chance);
}

void
risk_say_solution (FILE *out, enum solution solution)
{
  if (solution == SOLUTION_ESTIMATE)
    say (out, _ ("This position is too hard to solve exactly; its odds are an "
                 "estimate."));
  else if (solution == SOLUTION_TOO_LARGE)
    say (out, _ ("The solver takes boards of at most %d cells."),
         SOLVER_MAX_CELLS);
}

void
risk_say_cell (FILE *out, struct view const *view, struct solver const *solver,
               cell_id cell)
{
  struct chance const chance = solver_chance (solver, cell);
  if (chance.safe)
    say (out, _ ("Row %d, column %d is safe: a 0%% chance of a mine."),
         ROW_COLUMN (&view->grid, cell));
  else if (chance.mine)
    say (out, _ ("Row %d, column %d is a mine: a 100%% chance."),
         ROW_COLUMN (&view->grid, cell));
  else
    say (out, _ ("Row %d, column %d has a mine with a chance of %.1f%%."),
         ROW_COLUMN (&view->grid, cell), risk_percent (chance.risk));
}

void
risk_say_summary (FILE *out, struct view const *view,
                  struct solver const *solver)
{
  int32_t safe = 0;
  int32_t mines = 0;
  int32_t uncertain = 0;
  cell_id safest = NO_CELL;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (!face_is_open (view->faces[cell]) && view->faces[cell] != FACE_BORDER)
      {
        struct chance const chance = solver_chance (solver, cell);
        safe += chance.safe;
        mines += chance.mine;
        uncertain += !chance.safe && !chance.mine;
        if (safest == NO_CELL
            || chance.risk < solver_chance (solver, safest).risk)
          safest = cell;
      }
  say (out, _ ("Certainly safe: %d.  Certainly mines: %d.  Uncertain: %d."),
       safe, mines, uncertain);
  risk_say_cell (out, view, solver, safest);
}
