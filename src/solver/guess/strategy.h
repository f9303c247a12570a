/* Every number that shapes a guess.  */

#ifndef SOLVER_GUESS_STRATEGY_H
#define SOLVER_GUESS_STRATEGY_H

#include "solver/effort.h"
#include "solver/guess/traits.h"

/* Which cells are worth a closer look.  */
struct breadth
{
  double margin; /* The least safety, as a fraction of the best.  */
  int inside;    /* The most cells that touch a clue,  */
  int outside;   /* and that do not; MAX_CANDIDATES at most together.  */
};

/* Which guesses go on to be looked at one move deeper.  */
struct cut
{
  int count;  /* The most that do.  */
  double gap; /* How far below the best they may score.  */
};

/* AT[D - 1] weighs the traits of each move in a look of depth D.  */
struct weights
{
  struct traits at[MAX_DEPTH][MAX_DEPTH];
};

struct strategy
{
  /* The largest endgame that is played perfectly.  */
  int endgame_layouts;
  int endgame_steps, lookahead_steps;
  /* The choice of the guess itself, and of those imagined after it.  */
  struct breadth breadth, later_breadth;
  /* Numbers that are together less likely than this are not solved.  */
  double unlikely;
  /* The cut after a glance, before any look ahead; none if its count is 0.  */
  struct cut shortlist;
  struct cut cuts[MAX_DEPTH - 1];
  struct weights const *weights;
};

/* In weights.c, which bench/fit writes.  */
extern struct weights const fitted_weights;

struct strategy const *strategy_for (enum effort effort);

/* For the games that estimate a chance of winning.  */
extern struct strategy const playout_strategy;

#endif
