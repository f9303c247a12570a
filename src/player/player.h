/* The one player that goes by logic.  It plays for --autoplay, tries the
   boards that are to need no guess, and plays the games that drills come from.

   It can play a whole game by itself, or be led a step at a time and held to
   simpler reasoning.  Of the layout it reads only the cells that it opens.  */

#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include "board/game.h"
#include "solver/knowledge.h"
#include "solver/solver.h"

struct remembered_guess;

/* Begin with it zeroed.  One player can play many games.  */
struct player
{
  struct layout const *layout;
  struct knowledge known;
  /* What it has opened, with flags on the mines that it has proved.  */
  struct view view;
  idx_t shown; /* VIEW has KNOWN's trail up to here.  */
  int32_t open_cells;
  bool exploded;

  struct solver *solver;  /* Made when it is first needed, if null.  */
  enum solution solution; /* Its last.  */
  /* The guesses of early positions, which recur from game to game.  */
  struct remembered_guess *memory;
  /* A measure of the work done, for budgets.  */
  int64_t steps;

  /* If not null, called with CONTEXT before CELL is opened.  RISK is 0 unless
     that is a guess.  The call may move the mines, as fair play does.  */
  void (*opening) (void *context, cell_id cell, double risk);
  void *context;
};

void player_free (struct player *player);

/* The cell to open first on the untouched VIEW, when START is promised.  */
cell_id player_first_cell (struct view const *view, enum start start,
                           enum effort effort);

/* Begin a game on LAYOUT: open FIRST, and then all that logic proves safe.  If
   the game goes on, the solver has then solved the view.  */
void player_start (struct player *player, struct layout const *layout,
                   cell_id first);

enum game_status player_status (struct player const *player);

/* Go on likewise from a guess at CELL.  */
void player_guess (struct player *player, cell_id cell);

/* Or play to the end, and return the number of guesses.  */
int32_t player_finish (struct player *player, enum effort effort);

#endif
