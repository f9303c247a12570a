/* The chance of winning: the share of a position's layouts that are won if a
   guess is made now, and the solver plays on.  Whatever tells that figure, or
   judges by it, has it from here.  */

#ifndef PLAYER_WINNING_H
#define PLAYER_WINNING_H

#include "player/playout.h"

enum basis
{
  BASIS_NONE, /* The figure is past the budget.  */
  BASIS_ESTIMATE,
  BASIS_EXACT
};

struct winning
{
  enum basis basis;
  double chance;
  /* The standard error of its difference from the solver's own guess.  */
  double error;
};

enum
{
  ESTIMATE_LAYOUTS = 400
};

struct outlook;

/* Return the outlook of VIEW, which SOLVER has solved exactly, and which has
   no safe cell.  BEST is the solver's guess.  An estimate takes LAYOUTS games,
   or fewer on a large board.  Only a test of the estimates needs another
   number than ESTIMATE_LAYOUTS.  */
struct outlook *outlook_new (struct view const *view, struct solver *solver,
                             cell_id best, int layouts);
void outlook_free (struct outlook *outlook);

/* Whether its figures are exact.  Those of single cells then take no work.  */
bool outlook_is_exact (struct outlook const *outlook);

/* The work done so far, in the player's steps.  */
int64_t outlook_steps (struct outlook const *outlook);

/* The chance of winning by GUESS, whose cells are uncertain.  It depends on
   the position and the guess alone, if no more than one guess other than the
   solver's is estimated in an outlook.  */
struct winning winning_chance (struct outlook *outlook,
                               struct guess const *guess);

#endif
