/* The searches for a proof, each in a file of its own.  Those that take a
   request are as pattern_find says.  */

#ifndef SOLVER_PROOF_SEARCH_H
#define SOLVER_PROOF_SEARCH_H

#include "solver/proof/evidence.h"

/* proof.c: choosing among the others.  */

/* Store in *PROOF the simplest for one of TARGETS, which are all safe or all
   mines.  */
void proof_of_any (struct proof *proof, struct solved const *solved,
                   struct targets const *targets);

/* basic.c: proofs that take one or two numbers at a time.  */

bool basic_find_single (struct proof *proof,
                        struct proof_request const *request);
bool basic_find_1_1 (struct proof *proof, struct proof_request const *request);
bool basic_find_1_2 (struct proof *proof, struct proof_request const *request);

/* sight.c: the patterns that players know by sight.  */

bool sight_find_1_2_1 (struct proof *proof,
                       struct proof_request const *request);
bool sight_find_1_2_2_1 (struct proof *proof,
                         struct proof_request const *request);

/* chain.c: proofs by a chain of steps, each of one number.  */

bool chain_find (struct proof *proof, struct proof_request const *request);

/* cases.c: proofs by trying every case, for what no chain shows.  */

/* The proof cites a set of numbers, none of them needless, for one of the
   first few targets.  */
bool cases_find (struct proof *proof, struct proof_request const *request);

/* Likewise with the total, if that is known.  */
bool cases_find_with_total (struct proof *proof,
                            struct proof_request const *request);

/* Whether the numbers near the certain CELL settle it without the total.  */
bool cases_numbers_suffice (struct solved const *solved, cell_id cell);

/* Keep those of the certain CELLS that PROOF's numbers and the total settle.
 */
void cases_keep_settled (struct proof const *proof,
                         struct solved const *solved, struct targets *cells);

/* packing.c: proofs that some numbers take up all the mines that are left.  */

/* Store in *PROOF such a proof with the fewest numbers, and no more than
   MOST, for one of TARGETS, which are safe.  Or return false.  */
bool packing_find (struct proof *proof, struct solved const *solved,
                   struct targets const *targets, int most);

/* refute.c: following a supposition to where it breaks.  */

/* PROOF cites numbers that settle its cell, with the total if its pattern is
   PATTERN_COUNT, and has no steps.  Give it those that show the opposite to
   fail, unless they would be too many.  */
void refute_opposite (struct proof *proof, struct solved const *solved);

/* also.c: the other cells that the numbers of a proof settle.  */

/* Store them in PROOF.  */
void also_find (struct proof *proof, struct solved const *solved);

#endif
