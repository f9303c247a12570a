/* The solver's findings, in sentences.  */

#include <config.h>

#include "text/advice.h"

#include "common/message.h"
#include "minmax.h"
#include "text/reasons.h"
#include "text/say.h"

double
advice_percent (double risk)
{
  return MAX (0.1, MIN (99.9, 100 * risk));
}

void
advice_solution (FILE *out, enum solution solution)
{
  if (solution == SOLUTION_ESTIMATE)
    say (out, _ ("This position is too hard to solve exactly; its odds are an "
                 "estimate."));
  else if (solution == SOLUTION_TOO_LARGE)
    say (out, _ ("The solver takes boards of at most %d cells."),
         SOLVER_MAX_CELLS);
}

void
advice_misleading_flags (FILE *out, struct grid const *grid,
                         cell_id const *flags, int count)
{
  struct buffer list;
  buffer_open (&list);
  list_add_cells (&list, grid, flags, count);
  if (count > 0)
    say_wrapped (
        out,
        ngettext ("The flag at %s is wrong, and the move trusted it.",
                  "The flags at %s are wrong, and the move trusted them.",
                  count),
        buffer_text (&list));
  buffer_close (&list);
}

void
advice_take_off (FILE *out, struct grid const *grid, cell_id flag)
{
  say (out, _ ("A better move was to take off the flag at (%d,%d) first."),
       ROW_COLUMN (grid, flag));
}

void
advice_cell (FILE *out, struct view const *view, struct solver const *solver,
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
    say (out, _ ("Row %d, column %d has a %.1f%% chance of a mine."),
         ROW_COLUMN (&view->grid, cell), advice_percent (chance.risk));
}

void
advice_summary (FILE *out, struct view const *view,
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
  advice_cell (out, view, solver, safest);
}

/* Say what the odds of MINE were, and return whether it could be known.  */
static bool
say_odds_were (FILE *out, struct solved const *solved, cell_id mine)
{
  struct chance const chance = solver_chance (solved->solver, mine);
  if (chance.mine)
    say (out, _ ("It could be known: the chance of a mine there was 100%%."));
  else
    say (out, _ ("The chance of a mine there was %.1f%%."),
         advice_percent (chance.risk));
  return chance.mine;
}

void
advice_in_short (FILE *out, struct solved const *solved, cell_id mine)
{
  if (say_odds_were (out, solved, mine))
    return;
  struct proof proof;
  proof_of_safe_cell (&proof, solved, mine, MAX_SIDE);
  if (proof.kind == PROOF_NONE)
    say (out, _ ("No cell was known to be safe, so you had to guess."));
  else
    say (out, _ ("Row %d, column %d could be known to be safe."),
         ROW_COLUMN (&solved->view->grid, proof.cell));
}

struct spotlight
advice_odds_were (FILE *out, struct solved const *solved, cell_id mine)
{
  if (!say_odds_were (out, solved, mine))
    return (struct spotlight){ .subject = mine };
  struct proof proof;
  proof_of_mine (&proof, solved, mine);
  reasons_say (out, solved->view, &proof);
  return reasons_spotlight (&proof);
}

struct spotlight
advice_better (FILE *out, struct solved const *solved, cell_id cell,
               bool alone, int32_t reach, enum effort effort)
{
  struct grid const *grid = &solved->view->grid;
  struct proof proof;
  proof_of_safe_cell (&proof, solved, cell, reach);
  if (proof.kind == PROOF_NONE)
    proof_of_safe_cell (&proof, solved, cell, MAX_SIDE);
  if (proof.kind != PROOF_NONE)
    {
      say (out, _ ("A better move was row %d, column %d, which was safe."),
           ROW_COLUMN (grid, proof.cell));
      reasons_say (out, solved->view, &proof);
      return reasons_spotlight (&proof);
    }

  cell_id const guess = solver_guess (solved->solver, effort);
  if (guess == NO_CELL)
    say (out, _ ("No hidden cell is safe: all that are left are mines."));
  else if (guess == cell && alone)
    say (out,
         _ ("No cell was known to be safe, and yours was the best guess."));
  else
    say_wrapped (out,
                 _ ("No cell was known to be safe.  The best guess was "
                    "(%d,%d), a %.1f%% risk."),
                 ROW_COLUMN (grid, guess),
                 advice_percent (solver_chance (solved->solver, guess).risk));
  return (struct spotlight){ .subject = guess };
}
