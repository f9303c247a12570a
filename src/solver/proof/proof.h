/* Proofs that a person can check against the board.

   The solver knows which cells are certain.  This looks for the shortest
   reason why, in terms of the numbers, the total, and the "given" mines: those
   in sight, and flags that the solver knows to be right.

   Most proofs are a chain of steps of one number each.  A step bounds the
   mines among some of its number's cells, from what is known of the others:

       a b c     The left 1 needs at least 1 mine among a and b.
       1 1 .     So the right 1 allows at most 0 in c.  */

#ifndef SOLVER_PROOF_PROOF_H
#define SOLVER_PROOF_PROOF_H

#include "solver/solver.h"

enum
{
  /* A tip is a mine to flag if every safe cell needs more steps.  */
  SHORT_PROOF = 3,
  MAX_PROOF_STEPS = 8,
  MAX_PROOF_NUMBERS = 32
};

struct cell_list
{
  int count;
  cell_id cells[NEIGHBORS];
};

enum bound
{
  BOUND_AT_LEAST,
  BOUND_AT_MOST
};

/* NUMBER shows that SUBJECT holds at least, or at most, MINES mines.  */
struct proof_step
{
  cell_id number;
  enum bound bound;
  int mines;
  struct cell_list subject;
  /* The mines that it counts on, given or proved by earlier steps.  */
  struct cell_list premises;
  /* Whether it uses earlier steps other than through those.  */
  bool follows;
  /* NUMBER's unopened cells that neither it nor those steps speak of.  */
  int elsewhere;
};

enum proof_kind
{
  PROOF_NONE,        /* No cell is known to be safe.  */
  PROOF_UNEXPLAINED, /* The cell is certain, but the search gave up.  */
  PROOF_CHAIN,
  /* The NUMBERS share no cell, and need all the mines that are left.  */
  PROOF_PACKING,
  /* In the rest, suppose the opposite.  Then the NUMBERS cannot all be met, */
  PROOF_CASES,
  /* or only with at least LIMIT mines, at most LIMIT, or some other number
     than are left.  */
  PROOF_TOO_MANY,
  PROOF_TOO_FEW,
  PROOF_NO_FIT
};

struct proof
{
  enum proof_kind kind;
  cell_id cell;
  bool mine; /* What CELL is; otherwise it is safe.  */

  int step_count;
  struct proof_step steps[MAX_PROOF_STEPS];

  /* Every number cited, and the mines that it needs beyond the given ones.  */
  int number_count;
  cell_id numbers[MAX_PROOF_NUMBERS];
  int needs[MAX_PROOF_NUMBERS];
  /* The given mines that those touch.  */
  int given_count;
  cell_id givens[MAX_PROOF_NUMBERS * NEIGHBORS];

  /* If the total is used: the given mines of each kind, and the limit.  */
  int32_t flagged, shown, limit;
};

/* SOLVER has solved VIEW, with the result SOLUTION.  */
struct solved
{
  struct view const *view;
  struct solver *solver;
  enum solution solution;
};

/* Store in *PROOF the simplest tip, and of those the nearest to the cell NEAR:
   a safe cell, or a mine whose flag will shorten the proof of one.  */
void proof_of_tip (struct proof *proof, struct solved const *solved,
                   cell_id near);

/* Likewise, but only a safe cell within REACH rows and columns of NEAR.  */
void proof_of_safe_cell (struct proof *proof, struct solved const *solved,
                         cell_id near, int32_t reach);

/* Prove that the covered CELL is a mine, as the solver has found.  */
void proof_of_mine (struct proof *proof, struct solved const *solved,
                    cell_id cell);

#endif
