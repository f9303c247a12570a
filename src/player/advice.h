/* Advice: a proof, or else the best guess, how it compares with another, and
   why.  */

#ifndef PLAYER_ADVICE_H
#define PLAYER_ADVICE_H

#include "player/winning.h"
#include "solver/guess/lookahead.h"
#include "solver/guess/toss.h"
#include "solver/proof/proof.h"

/* A guess, and what is known of it.  It has no cells if there is none.  */
struct choice
{
  struct guess guess;
  struct winning wins;
  struct prospect prospect; /* Only if the reason needs it.  */
};

/* Of these, the first that is true is given.  */
enum reason
{
  REASON_NONE,
  REASON_LUCK,  /* Every uncertain cell wins exactly as often.  */
  REASON_TOSS,  /* The best is one side of a 50/50 for good.  */
  REASON_DOUBT, /* The rival has a clearly higher estimate.  This is rare.  */
  REASON_DEAD,  /* The rival can show only one number.  */
  REASON_PROGRESS /* The best leads to a safe cell more often.  */
};

struct advice
{
  /* If a guess was asked about, it is the RIVAL.  But if none is better, it is
     the BEST, and has no rival.  If none was asked about, the rival is the
     safest cell, or one just as safe that wins less often, if there is one. */
  struct choice best, rival;
  /* Chance could explain the gap between their estimates, or it is too small
     to show.  */
  bool about_equal;
  enum reason reason;
  struct toss_sides sides; /* Of the 50/50 that the best is in, if any.  */

  /* The chance of winning that the guess asked about gives away, if that is
     known.  */
  bool has_cost;
  double cost;
  int64_t steps; /* The work that it took, in the player's steps.  */
};

enum scope
{
  SCOPE_ALL,
  SCOPE_NO_CHANCES, /* None of winning, that is.  */
  SCOPE_COST        /* Only what the cost needs.  */
};

/* Store in *ADVICE what SCOPE has of the best guess in SOLVED, which has no
   safe cell.  Chances of winning take EFFORT_BEST, and an open cell.  */
void advice_choose (struct advice *advice, struct solved const *solved,
                    enum effort effort, enum scope scope);

/* Likewise, but of the guess ASKED, whose cells are uncertain.  If a cell is
   safe, or there are to be no chances, find only whether it is a 50/50.  */
void advice_weigh (struct advice *advice, struct solved const *solved,
                   struct guess const *asked, enum effort effort,
                   enum scope scope);

/* As advice_choose, but the caller knows the exact figures.  By those, no cell
   wins more often than BEST, and some cell wins less often.  */
void advice_justify (struct advice *advice, struct solved const *solved,
                     cell_id best);

/* The guess that advice_weigh was asked about.  */
static inline struct choice const *
advice_asked (struct advice const *advice)
{
  return advice->rival.guess.count > 0 ? &advice->rival : &advice->best;
}

struct tip
{
  struct proof proof;
  /* If that is PROOF_NONE.  It has no best guess if all the hidden cells are
     mines, or there are no odds.  */
  struct advice advice;
};

/* Store in *TIP what proof_of_tip finds near NEAR, or else a guess.  A guess
   needs the total.  */
void tip_find (struct tip *tip, struct solved const *solved, cell_id near,
               enum effort effort, enum scope scope);

/* Likewise for the covered CELL.  */
void tip_about (struct tip *tip, struct solved const *solved, cell_id cell,
                enum effort effort, enum scope scope);

#endif
