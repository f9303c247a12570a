/* Proofs by trying every case, for what no chain shows.  */

#ifndef SOLVER_PROOF_CASES_H
#define SOLVER_PROOF_CASES_H

#include "solver/proof/evidence.h"

/* See pattern_find.  The proof cites a set of numbers, none of them needless,
   for one of the first few targets.  */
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

#endif
