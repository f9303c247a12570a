/* The solver's findings, in sentences.  */

#include <config.h>

#include "text/advice.h"

#include "common/message.h"
#include "minmax.h"
#include "text/say.h"

double
advice_percent (double risk)
{
  return MAX (0.1, MIN (99.9, 100 * risk));
}

void
advice_solution (enum solution solution)
{
  if (solution == SOLUTION_ESTIMATE)
    say (stdout,
         _ ("This position is too hard to solve exactly; its odds are an "
            "estimate."));
  else if (solution == SOLUTION_TOO_LARGE)
    say (stdout, _ ("The solver takes boards of at most %d cells."),
         SOLVER_MAX_CELLS);
}

static void
say_reason (struct view const *view, struct hint const *proof)
{
  struct grid const *grid = &view->grid;
  switch (proof->reason)
    {
    case REASON_TWO_NUMBERS:
      say (stdout,
           _ ("Together, the numbers at (%d,%d) and (%d,%d) leave no mine for "
              "it."),
           ROW_COLUMN (grid, proof->pair[0]),
           ROW_COLUMN (grid, proof->pair[1]));
      break;
    case REASON_PAIR_AND_ONE:
      say (stdout,
           _ ("Comparing the numbers at (%d,%d) and (%d,%d) shows a mine; go "
              "on from there."),
           ROW_COLUMN (grid, proof->pair[0]),
           ROW_COLUMN (grid, proof->pair[1]));
      FALLTHROUGH;
    case REASON_ONE_NUMBER:
      say (stdout,
           _ ("The number %d at (%d,%d) has all its mines in other cells."),
           view->faces[proof->clue], ROW_COLUMN (grid, proof->clue));
      break;
    case REASON_MINE_COUNT:
      say (stdout, _ ("The total mine count, %d, leaves no mine for it."),
           view->mines);
      break;
    case REASON_EVERY_LAYOUT:
      say (stdout, _ ("It is clear in every possible layout of the mines."));
      break;
    case REASON_NONE:
      break;
    }
}

void
advice_tip (struct view const *view, struct solver *solver, enum effort effort)
{
  struct hint const proof = solver_proof (solver, view);
  if (proof.reason != REASON_NONE)
    {
      say (stdout, _ ("Row %d, column %d is safe."),
           ROW_COLUMN (&view->grid, proof.safe));
      say_reason (view, &proof);
      return;
    }

  cell_id const guess = solver_guess (solver, effort);
  if (guess == NO_CELL)
    say (stdout, _ ("No hidden cell is safe: all that are left are mines."));
  else
    {
      say (stdout, _ ("No cell is known to be safe."));
      say (stdout,
           _ ("The best guess is row %d, column %d, with a %.1f%% chance of a "
              "mine."),
           ROW_COLUMN (&view->grid, guess),
           advice_percent (solver_chance (solver, guess).risk));
    }
}

void
advice_wrong_flag (struct view const *view, struct solver const *solver)
{
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (view->faces[cell] == FACE_FLAG && solver_chance (solver, cell).safe)
      {
        say (stdout,
             _ ("The flag at row %d, column %d is wrong: that cell cannot be "
                "a mine."),
             ROW_COLUMN (&view->grid, cell));
        return;
      }
}

void
advice_cell (struct view const *view, struct solver const *solver,
             cell_id cell)
{
  struct chance const chance = solver_chance (solver, cell);
  if (chance.safe)
    say (stdout, _ ("Row %d, column %d is safe: a 0%% chance of a mine."),
         ROW_COLUMN (&view->grid, cell));
  else if (chance.mine)
    say (stdout, _ ("Row %d, column %d is a mine: a 100%% chance."),
         ROW_COLUMN (&view->grid, cell));
  else
    say (stdout, _ ("Row %d, column %d has a %.1f%% chance of a mine."),
         ROW_COLUMN (&view->grid, cell), advice_percent (chance.risk));
}

void
advice_summary (struct view const *view, struct solver const *solver)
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
  say (stdout, _ ("Certainly safe: %d.  Certainly mines: %d.  Uncertain: %d."),
       safe, mines, uncertain);
  advice_cell (view, solver, safest);
}

void
advice_hindsight (struct view const *view, struct solver *solver, cell_id mine,
                  enum effort effort)
{
  struct chance const chance = solver_chance (solver, mine);
  if (chance.mine)
    say (stdout,
         _ ("It could be known: the chance of a mine there was 100%%."));
  else
    say (stdout, _ ("The chance of a mine there was %.1f%%."),
         advice_percent (chance.risk));

  struct hint const proof = solver_proof (solver, view);
  if (proof.reason != REASON_NONE)
    {
      say (stdout, _ ("A better move was row %d, column %d, which is safe."),
           ROW_COLUMN (&view->grid, proof.safe));
      say_reason (view, &proof);
      return;
    }

  cell_id const guess = solver_guess (solver, effort);
  if (guess == NO_CELL)
    say (stdout, _ ("No hidden cell is safe: all that are left are mines."));
  else if (guess == mine)
    say (stdout,
         _ ("No cell was certainly safe, and yours was the best guess."));
  else
    say (stdout,
         _ ("The best guess was row %d, column %d, with a %.1f%% chance of a "
            "mine."),
         ROW_COLUMN (&view->grid, guess),
         advice_percent (solver_chance (solver, guess).risk));
}
