/* The solver: odds and guesses, from the player's view alone.

   Every answer depends on the position only: not on the player's flags, and
   not on what the solver was asked before.  README explains the terms and
   files.  */

#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "board/view.h"
#include "solver/effort.h"

enum
{
  SOLVER_MAX_CELLS = 4000000
};

static inline bool
solver_takes (struct grid const *grid)
{
  return grid_area (grid) <= SOLVER_MAX_CELLS;
}

enum solution
{
  SOLUTION_EXACT,
  /* Past the budget.  What is called certain still is, but some certain cells
     may be missed, and so may a contradiction.  */
  SOLUTION_ESTIMATE,
  SOLUTION_IMPOSSIBLE,
  SOLUTION_TOO_LARGE
};

struct chance
{
  bool safe, mine; /* Proved.  */
  double risk;
};

struct knowledge;
struct solver;

struct solver *solver_new (void);
void solver_free (struct solver *solver);

/* Work out VIEW.  The functions below speak of the last view solved.  If it
   has NO_TOTAL, only what is proved counts: there are no risks or guesses.  */
enum solution solver_solve (struct solver *solver, struct view const *view);

/* Likewise for KNOWN, which has no safe cell and the last view's size, and to
   which the rules of deduce.h have been applied.  This is faster, as it keeps
   what was counted before.  But the guess may then depend on that too.  */
enum solution solver_solve_alike (struct solver *solver,
                                  struct knowledge const *known);

/* A measure of the work that it took.  */
int64_t solver_steps (struct solver const *solver);

/* After SOLUTION_IMPOSSIBLE: a number that cannot be met, or NO_CELL.  */
cell_id solver_broken_clue (struct solver const *solver);

/* The odds of CELL, which is not open.  */
struct chance solver_chance (struct solver const *solver, cell_id cell);

bool solver_has_safe_cell (struct solver const *solver);

/* Settle in KNOWN, which follows that view, each cell that is proved.  */
void solver_teach (struct solver const *solver, struct knowledge *known);

/* The best guess when no cell is safe, or NO_CELL if all are mines.  */
cell_id solver_guess (struct solver *solver, enum effort effort);

/* The position as SOLVER knows it, for looking ahead.  It must be left as it
   was, and a later guess may differ unless its frontier is rewound.  */
struct engine *solver_engine (struct solver *solver);

/* What chooses SOLVER's guesses, for the programs that tune it.  */
struct guesser *solver_guesser (struct solver *solver);

#endif
