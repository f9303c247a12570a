/* Asking for memory before it is needed.  An allocation that fails ends the
   program, so advice, which can do without, asks here first and takes a
   refusal as one more way to be past its budget.  */

#ifndef SOLVER_RESERVE_H
#define SOLVER_RESERVE_H

#include <stdbool.h>

#include "board/vector.h"

/* Like VECTOR_RESERVE, but yield whether there is room.  If not, VECTOR is as
   it was.  The arguments are evaluated more than once.  */
#define TRY_RESERVE(vector, total) \
  ((total) < (vector).capacity \
   || ((vector).items = try_grow ((vector).items, &(vector).capacity, \
                                  (total), sizeof *(vector).items), \
       (total) < (vector).capacity))

/* Likewise, for COUNT items beyond VECTOR's length.  */
#define TRY_RESERVE_MORE(vector, count) \
  TRY_RESERVE (vector, (vector).length + (count))

/* Return ITEMS, grown to a *CAPACITY above TOTAL if there is memory for that.
   A large block is refused unless a few megabytes would remain, so that the
   small allocations of the rest of the program, which cannot fail, do not.  */
void *try_grow (void *items, idx_t *capacity, idx_t total, idx_t item_size);

/* Whether BYTES, and those few megabytes besides, are there now.  Work that
   cannot stop halfway asks this before it begins.  */
bool memory_to_spare (idx_t bytes);

#endif
