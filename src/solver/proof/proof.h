/* Proofs that a person can check against the board.

   The solver knows which cells are certain.  This looks for the shortest
   reason why, in terms of the numbers, the total, and the "given" mines: those
   in sight, and flags that the solver knows to be right.

   Most proofs are steps of one number each.  A number "needs" what it shows,
   less the known mines that it touches.  A step bounds the mines among some of
   its number's cells, or settles them:

       a b c     The left 1 needs at least 1 mine among a and b.
       1 1 .     The right 1 gets its mine there, so c is safe.  */

#ifndef SOLVER_PROOF_PROOF_H
#define SOLVER_PROOF_PROOF_H

#include "idx.h"
#include "solver/proof/pattern.h"
#include "solver/solver.h"

enum
{
  /* A tip is a mine to flag if every safe cell needs more steps.  */
  SHORT_PROOF = 3,
  MAX_PROOF_STEPS = 48,
  MAX_PROOF_NUMBERS = 32,
  /* Cells that touch no number of a proof are listed only if so few.  */
  FEW_UNTOUCHED = 12,
  MAX_PROOF_CELLS = MAX_PROOF_NUMBERS * NEIGHBORS + FEW_UNTOUCHED
};

struct cell_list
{
  int count;
  cell_id cells[NEIGHBORS];
};

static inline bool
cells_include (cell_id const *cells, idx_t count, cell_id cell)
{
  for (idx_t i = 0; i < count; i++)
    if (cells[i] == cell)
      return true;
  return false;
}

static inline bool
list_has (struct cell_list const *list, cell_id cell)
{
  return cells_include (list->cells, list->count, cell);
}

static inline void
list_push (struct cell_list *list, cell_id cell)
{
  list->cells[list->count++] = cell;
}

enum bound
{
  BOUND_AT_LEAST,
  BOUND_AT_MOST
};

enum step_kind
{
  /* NUMBER shows that SUBJECT holds at least, or at most, MINES mines.  */
  STEP_BOUND,
  /* In the next three, SUBJECT is all mines if the bound is "at least", and
     otherwise all safe.  NUMBER shows it; or it is supposed; or it is so
     because supposing the opposite has just failed.  */
  STEP_SETTLE,
  STEP_SUPPOSE,
  STEP_CONCLUDE,
  /* SUBJECT is safe, as the reader was told before this proof.  */
  STEP_RECALL,
  /* NUMBER cannot get at least, or keep to at most, what it needs.  */
  STEP_BREAK,
  /* Nor can the board, by the step's COUNT.  */
  STEP_MISCOUNT
};

/* Counting the mines under a supposition.  */
struct miscount
{
  /* Some numbers that share no cell, and what each needs.  */
  int number_count;
  cell_id numbers[MAX_PROOF_NUMBERS];
  int8_t needs[MAX_PROOF_NUMBERS];
  /* The unsettled cells that those do not touch, and which if they are few. */
  int32_t untouched;
  cell_id others[FEW_UNTOUCHED];
};

struct proof_step
{
  enum step_kind kind;
  enum bound bound;
  int depth; /* The suppositions in force.  */
  cell_id number;
  int need, mines;

  /* NUMBER's unopened cells, each in one list at most.  */
  struct cell_list subject;
  struct cell_list known;     /* Mines: given, or from earlier steps.  */
  struct cell_list cleared;   /* Safe by earlier steps, if that matters.  */
  struct cell_list shared;    /* The subjects of the bounds that it uses.  */
  struct cell_list elsewhere; /* The rest, if they matter.  */

  int handed; /* The sum of those bounds, which are the other way about.  */
  enum pattern pattern; /* Of it and those bounds together.  */
  struct miscount count;
};

enum proof_kind
{
  PROOF_NONE,        /* No cell is known to be safe.  */
  PROOF_UNEXPLAINED, /* The cell is certain, but the search gave up.  */
  /* The NUMBERS settle it, but by way of cells beyond a part of a board.  */
  PROOF_BEYOND,
  PROOF_STEPS,
  /* The NUMBERS are a 1-2-1 or 1-2-2-1, which settles all of their cells.  */
  PROOF_SIGHT,
  /* The NUMBERS share no cell, and need all the mines that are left.  For a
     mine there is no number: every hidden cell is one.  */
  PROOF_PACKING,
  /* Suppose the opposite.  The steps follow that until it breaks; there is
     none if that would take too many.  */
  PROOF_SUPPOSITION
};

struct settled
{
  int count;
  cell_id cells[MAX_PROOF_CELLS];
  /* How many more there are.  These are all that touch no number cited.  */
  int32_t unlisted;
};

struct proof
{
  enum proof_kind kind;
  enum pattern pattern; /* That of its hardest step.  */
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

  /* If the last two steps are a 1-2, they find its mines.  These are then the
     safe cells, which only its smaller number touches.  */
  struct cell_list freed;
  /* For PATTERN_COUNT: the given mines of each kind.  */
  int32_t flagged, shown;

  /* The other covered cells that the same numbers settle, in reading order. */
  struct settled also_safe, also_mines;
};

/* The mines of VIEW that are not given to PROOF, which is by the count.  */
static inline int32_t
proof_mines_left (struct proof const *proof, struct view const *view)
{
  return view->mines - proof->flagged - proof->shown;
}

/* SOLVER has solved VIEW, with the result SOLUTION.  If VIEW has NO_TOTAL, no
   proof is by the count.  */
struct solved
{
  struct view const *view;
  struct solver *solver;
  enum solution solution;
};

/* In each function below, a cell that a 1-2-1 or 1-2-2-1 settles is told by
   that, however else it could be proved.  */

/* Store in *PROOF the simplest tip, and of those the nearest to the cell NEAR:
   a safe cell, or a mine whose flag will shorten the proof of one.  The
   patterns before its own lead to no safe cell, even one after another.
   SOLVED has a total.  */
void proof_of_tip (struct proof *proof, struct solved const *solved,
                   cell_id near);

/* Likewise, but only a safe cell within REACH rows and columns of NEAR.  A
   short proof comes before a long one of an earlier pattern.  */
void proof_of_safe_cell (struct proof *proof, struct solved const *solved,
                         cell_id near, int32_t reach);

/* Likewise for the covered CELL, whose own flag counts for nothing.  The kind
   is PROOF_NONE if it is not certain.  */
void proof_of_cell (struct proof *proof, struct solved const *solved,
                    cell_id cell);

enum belief
{
  BELIEF_NONE,
  BELIEF_SAFE,
  BELIEF_MINE
};

/* What the first COUNT steps of PROOF make of CELL, with the first DEPTH of
   their suppositions in force.  */
enum belief proof_belief (struct proof const *proof, int count, int depth,
                          cell_id cell);

#endif
