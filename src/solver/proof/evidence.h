/* What every search for a proof works with.  */

#ifndef SOLVER_PROOF_EVIDENCE_H
#define SOLVER_PROOF_EVIDENCE_H

#include "solver/knowledge.h"
#include "solver/proof/proof.h"

/* What the solver and the flags make of a cell.  */
enum cell_status
{
  STATUS_NONE, /* It is open, or the border.  */
  STATUS_GIVEN,
  STATUS_MINE, /* Certain, but not marked.  */
  STATUS_SAFE,
  STATUS_UNCERTAIN
};

/* The cells to try to prove, best first.  */
struct targets
{
  VECTOR (cell_id) list;
};

/* What a search is asked for: a proof of one of TARGETS, which are certain. */
struct proof_request
{
  struct solved const *solved;
  struct targets const *targets;
  /* The most steps, where the pattern does not take its numbers at once.  */
  int most;
  /* Every safe cell is a target, so a proof never goes by way of one.  */
  bool any_safe_cell;
  /* The proof serves only to find mines worth flagging, so it may name a
     number that a harder pattern could do without.  */
  bool scouting;
  /* If not null, the only numbers that steps may take.  */
  struct targets const *numbers;
};

static inline enum cell_status
status_of (struct solved const *solved, cell_id cell)
{
  enum face const face = solved->view->faces[cell];
  if (!face_is_covered (face))
    return face == FACE_MINE ? STATUS_GIVEN : STATUS_NONE;
  struct chance const chance = solver_chance (solved->solver, cell);
  if (chance.mine)
    return face == FACE_FLAG ? STATUS_GIVEN : STATUS_MINE;
  return chance.safe ? STATUS_SAFE : STATUS_UNCERTAIN;
}

/* Whether CELL is covered and not given.  */
static inline bool
evidence_in_play (struct solved const *solved, cell_id cell)
{
  return status_of (solved, cell) > STATUS_GIVEN;
}

/* Fill TARGETS with the cells of STATUS within REACH of NEAR, nearest first.
   Only a few thousand are taken.  */
void evidence_gather (struct targets *targets, struct solved const *solved,
                      enum cell_status status, cell_id near, int32_t reach);

/* Put TARGETS in order, the nearest to NEAR first.  */
void evidence_sort (struct targets *targets, struct grid const *grid,
                    cell_id near);

/* Whether it is sure that each of TARGETS is safe only by the total.  On a
   large board that is not looked into.  */
bool evidence_needs_total (struct solved const *solved,
                           struct targets const *targets);

/* Likewise, whether one or two numbers at a time settle none of them.  */
bool evidence_needs_more_than_pairs (struct solved const *solved,
                                     struct targets const *targets);

/* Begin *PROOF as one of KIND for CELL, which is certain.  */
void evidence_begin_proof (struct proof *proof, struct solved const *solved,
                           enum proof_kind kind, cell_id cell);

/* Add NUMBER to those that PROOF cites, unless it is there.  */
void evidence_cite (struct proof *proof, struct solved const *solved,
                    cell_id number);

/* Make PROOF one by the total.  Count the given mines into it, and return how
   many mines that leaves.  */
int32_t evidence_cite_total (struct proof *proof, struct solved const *solved);

/* The cells in play around CENTER.  */
struct cell_list evidence_cells (struct solved const *solved, cell_id center);

/* Whether CELL is a number that REQUEST may use.  */
static inline bool
evidence_is_number (struct proof_request const *request, cell_id cell)
{
  return face_is_open (request->solved->view->faces[cell])
         && (!request->numbers
             || cells_include (request->numbers->list.items,
                               request->numbers->list.length, cell));
}

/* Those around CELL, the lowest first, as they are the easiest to check.  */
struct cell_list evidence_numbers (struct proof_request const *request,
                                   cell_id cell);

#endif
