/* A player that follows the solver.  It sees only a game's view.  */

#ifndef PLAYER_ROBOT_H
#define PLAYER_ROBOT_H

#include "board/game.h"
#include "solver/knowledge.h"
#include "solver/solver.h"

struct recollection;

struct robot
{
  struct solver *solver;
  enum solution solution; /* Its last. */
  /* What the simple rules know, kept up from move to move for speed.  */
  struct knowledge known;
  idx_t opened; /* The safe cells on KNOWN's trail are open up to here.  */
  /* The guesses of early positions, which recur from game to game.  */
  struct recollection *memory;
  /* A measure of the work done, for budgets.  */
  int64_t steps;
  /* If not null, called before each move; RISK is 0 unless it is a guess.  */
  void (*announce) (struct grid const *grid, cell_id cell, double risk);
};

struct robot robot_make (void);
void robot_free (struct robot *robot);

/* The cell to open first on the untouched VIEW, when START is promised.  */
cell_id robot_first_cell (struct robot *robot, struct view const *view,
                          enum start start, enum effort effort);

/* Begin the fresh GAME at FIRST, and open all that logic proves safe.  */
void robot_begin (struct robot *robot, struct game *game, cell_id first);

/* Then open CELL, and again all that logic proves safe.  As after
   robot_begin, if GAME goes on then the solver has solved its view.  */
void robot_guess (struct robot *robot, struct game *game, cell_id cell);

/* The cell that it would guess then. */
cell_id robot_choose (struct robot *robot, struct game const *game,
                      enum effort effort);

/* Or play GAME to its end, and return the number of guesses.  */
int32_t robot_finish (struct robot *robot, struct game *game,
                      enum effort effort);

#endif
