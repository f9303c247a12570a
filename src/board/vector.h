/* Growable arrays.  A zeroed vector is empty; free ITEMS to release it.  */

#ifndef BOARD_VECTOR_H
#define BOARD_VECTOR_H

#include "idx.h"
#include "xalloc.h"

#define VECTOR(type) \
  struct \
  { \
    type *items; \
    idx_t length; \
    idx_t capacity; \
  }

/* Make room in VECTOR for TOTAL items in all.  This may move them.  */
#define VECTOR_RESERVE(vector, total) \
  ((vector).items = vector_grow ((vector).items, &(vector).capacity, (total), \
                                 sizeof *(vector).items))

/* Add COUNT uninitialized items to VECTOR, and yield the first's address.
   The arguments are evaluated more than once.  */
#define VECTOR_EXTEND(vector, count) \
  (VECTOR_RESERVE (vector, (vector).length + (count)), \
   (vector).length += (count), (vector).items + (vector).length - (count))

#define VECTOR_PUSH(vector, item) (*VECTOR_EXTEND (vector, 1) = (item))

static inline void *
vector_grow (void *items, idx_t *capacity, idx_t total, idx_t item_size)
{
  if (total < *capacity)
    return items;
  return xpalloc (items, capacity, total + 1 - *capacity, -1, item_size);
}

#endif
