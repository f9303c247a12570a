/* Writing the steps of a proof.

   A search only chooses the numbers.  What each needs and shows is worked out
   here, from the given mines and the steps before, as a reader would.  */

#ifndef SOLVER_PROOF_STEPS_H
#define SOLVER_PROOF_STEPS_H

#include "solver/proof/evidence.h"

struct writer
{
  struct proof *proof;
  struct solved const *solved;
  int depth; /* The suppositions in force.  */
};

/* One number, or two together, settling the cells that are NUMBER's alone. */
struct deduction
{
  cell_id number;
  cell_id helper; /* Or NO_CELL.  */
  bool mines;     /* Otherwise they are safe.  */
};

/* What the steps in force make of CELL.  */
enum belief steps_belief (struct writer const *writer, cell_id cell);

/* Add a step of KIND about NUMBER, which uses the COUNT earlier bounds at the
   indexes SOURCES.  A bound is on the unsettled cells of SUBJECT,
   which other kinds ignore.  Return its index.  */
int steps_add (struct writer *writer, enum step_kind kind, cell_id number,
               enum bound bound, struct cell_list const *subject,
               int const *sources, int count);

/* Add the steps of DEDUCTION.  The last is of KIND: it settles or breaks.  */
void steps_deduce (struct writer *writer, enum step_kind kind,
                   struct deduction deduction);

/* Add a step of KIND that has no number, and says whether CELL is a MINE.  */
void steps_assume (struct writer *writer, enum step_kind kind, cell_id cell,
                   bool mine);

/* Put the finished steps of PROOF as they are best told.  */
void steps_polish (struct proof *proof, struct solved const *solved);

#endif
