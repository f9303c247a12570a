/* What every search for a proof works with.  */

#ifndef SOLVER_PROOF_EVIDENCE_H
#define SOLVER_PROOF_EVIDENCE_H

#include "solver/knowledge.h"
#include "solver/proof/proof.h"

/* What the solver and the flags make of a cell.  */
enum standing
{
  STANDING_NONE, /* It is open, or the border.  */
  STANDING_GIVEN,
  STANDING_MINE, /* Certain, but not marked.  */
  STANDING_SAFE,
  STANDING_OPEN_QUESTION
};

/* The cells to try to prove, best first.  */
struct targets
{
  VECTOR (cell_id) list;
};

static inline enum standing
standing_of (struct solved const *solved, cell_id cell)
{
  enum face const face = solved->view->faces[cell];
  if (!face_is_covered (face))
    return face == FACE_MINE ? STANDING_GIVEN : STANDING_NONE;
  struct chance const chance = solver_chance (solved->solver, cell);
  if (chance.mine)
    return face == FACE_FLAG ? STANDING_GIVEN : STANDING_MINE;
  return chance.safe ? STANDING_SAFE : STANDING_OPEN_QUESTION;
}

/* Whether CELL is covered and not given.  */
static inline bool
evidence_in_play (struct solved const *solved, cell_id cell)
{
  return standing_of (solved, cell) > STANDING_GIVEN;
}

/* Fill TARGETS with the cells of STANDING within REACH of NEAR, nearest first.
   Only a few thousand are taken.  */
void evidence_gather (struct targets *targets, struct solved const *solved,
                      enum standing standing, cell_id near, int32_t reach);

/* Begin *PROOF as one of KIND for CELL, which is certain.  */
void evidence_begin_proof (struct proof *proof, struct solved const *solved,
                           enum proof_kind kind, cell_id cell);

/* Add NUMBER to those that PROOF cites, unless it is there.  */
void evidence_cite (struct proof *proof, struct solved const *solved,
                    cell_id number);

/* Count the given mines into PROOF, and return how many mines that leaves.  */
int32_t evidence_cite_total (struct proof *proof, struct solved const *solved);

static inline bool
cells_include (cell_id const *cells, idx_t count, cell_id cell)
{
  for (idx_t i = 0; i < count; i++)
    if (cells[i] == cell)
      return true;
  return false;
}

#endif
