/* Measuring the traits of cells and positions.  */

#ifndef SOLVER_GUESS_DESCRIBE_H
#define SOLVER_GUESS_DESCRIBE_H

#include "solver/guess/traits.h"
#include "solver/odds.h"

enum
{
  /* More free cells than this are no better.  */
  MAX_FREE = 4
};

/* The best moves of a position.  */
struct best_moves
{
  int free_count;
  cell_id free[MAX_FREE]; /* NO_CELL stands for one that touches no clue.  */
  /* The two least risks of the other living cells; 1 if there is none.  */
  double risk, second_risk;
};

/* Survey KNOWN, which has ODDS, and no safe cell on its trail before ROOT.  */
struct best_moves best_moves_find (struct knowledge const *known, idx_t root,
                                   struct odds const *odds);

/* The free cell that is likeliest to free another, or NO_CELL.  */
cell_id best_moves_choose_free (struct best_moves const *best_moves,
                                struct knowledge const *known);

/* Add WEIGHT times the traits of the position that ENGINE last solved, which
   has ODDS and BEST_MOVES, to *SUM.  OPEN is scratch space, by cell.  */
void describe_position (struct traits *sum, double weight,
                        struct engine const *engine, struct odds const *odds,
                        struct best_moves const *best_moves, bool *open);

/* Set the traits of CELL that need no odds.  */
void describe_cell (struct traits *traits, struct knowledge const *known,
                    cell_id cell);

#endif
