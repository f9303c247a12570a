/* A player that follows the solver.  It sees only a game's view.  */

#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include "board/game.h"
#include "solver/knowledge.h"
#include "solver/solver.h"

struct recollection;

struct player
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

struct player player_make (void);
void player_free (struct player *player);

/* The cell to open first on the untouched VIEW, when START is promised.  */
cell_id player_first_cell (struct player *player, struct view const *view,
                           enum start start, enum effort effort);

/* Begin the fresh GAME at FIRST, and open all that logic proves safe.  */
void player_begin (struct player *player, struct game *game, cell_id first);

/* Then open CELL, and again all that logic proves safe.  As after
   player_begin, if GAME goes on then the solver has solved its view.  */
void player_guess (struct player *player, struct game *game, cell_id cell);

/* The cell that it would guess then. */
cell_id player_choose (struct player *player, struct game const *game,
                       enum effort effort);

/* Or play GAME to its end, and return the number of guesses.  */
int32_t player_finish (struct player *player, struct game *game,
                       enum effort effort);

#endif
