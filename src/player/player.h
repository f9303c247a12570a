/* The one player that goes by logic.  It plays for --autoplay, tries the
   boards that are to need no guess, and plays the games that drills come from.

   It can play a whole game by itself, or be led a step at a time and held to
   simpler reasoning.  Of the layout it reads only the cells that it opens.  */

#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include "board/game.h"
#include "solver/knowledge.h"
#include "solver/solver.h"

enum reasoning
{
  BY_ONE_NUMBER,
  BY_TWO_NUMBERS
};

enum
{
  /* So many of the solver's steps take as long as one of the player's.  */
  SOLVER_STEPS_A_STEP = 64
};

/* What it cost SOLVER to solve VIEW, in the player's steps.  */
static inline int64_t
player_solving_steps (struct view const *view, struct solver const *solver)
{
  return grid_extent (&view->grid) / 4
         + solver_steps (solver) / SOLVER_STEPS_A_STEP;
}

struct remembered_guess;

/* Begin with it zeroed.  One player can play many games.  */
struct player
{
  struct layout const *layout;
  struct knowledge known;
  /* What it has opened, and the mines that it has proved.  Those are flags, of
     which the solver takes no notice, unless it SHOWS_MINES as certain.  */
  struct view view;
  bool shows_mines;
  idx_t shown; /* VIEW has KNOWN's trail up to here.  */
  int32_t open_cells;
  bool exploded;

  struct solver *solver;  /* Made when it is first needed, if null.  */
  enum solution solution; /* Its last.  */
  bool hurries;           /* Whether to use solver_solve_alike.  */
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

/* Playing a whole game.  */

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

/* Leading it a step at a time.  Whoever does may settle cells in KNOWN.  */

/* Know nothing of LAYOUT but that FIRST is safe, unless that is NO_CELL.  */
void player_begin (struct player *player, struct layout const *layout,
                   cell_id first);

/* Or know what VIEW shows of it.  */
void player_resume (struct player *player, struct layout const *layout,
                    struct view const *view);

/* A hash of the board's size and mines, and of the numbers on its trail.  */
uint64_t player_key (struct player const *player);

/* The next cell that is proved safe and not yet open, or NO_CELL.  */
cell_id player_next_safe (struct player *player);

/* Open that CELL.  */
void player_open (struct player *player, cell_id cell);

/* Open all that REASONING leads to, and return the growth of the trail.  */
int64_t player_play (struct player *player, enum reasoning reasoning);

/* With nothing left to open, settle all that the solver proves.  Return
   whether any of it is safe.  */
bool player_consult (struct player *player);

/* Go back to when the trail had the length MARK.  Cells that were safe but not
   open by then are passed over, unless the caller resets SHOWN.  */
void player_undo (struct player *player, idx_t mark);

/* Whether the total settles the rest, as it is all safe or all mines.  */
static inline bool
player_knows_all (struct player const *player)
{
  struct knowledge const *known = &player->known;
  return known->mines_left == 0 || known->mines_left == known->unknown;
}

#endif
