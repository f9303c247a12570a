/* The parts of a proof that count the mines of the whole board.  */

#ifndef TEXT_PROOF_MINE_COUNT_H
#define TEXT_PROOF_MINE_COUNT_H

#include "text/proof/sentence.h"

/* Say how many mines are left.  */
void mine_count_tell_total (struct telling *telling);

/* Tell a PROOF_PACKING, once that is said.  */
void mine_count_tell_packing (struct telling *telling);

/* Tell the STEP_MISCOUNT at INDEX.  */
void mine_count_tell_miscount (struct telling *telling, int index);

#endif
