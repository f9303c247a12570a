/* Growing a vector where running short of memory is a result.  */

#include <config.h>

#include "solver/reserve.h"

#include <stdlib.h>

#include "intprops.h"

enum
{
  LARGE_BLOCK = 64 << 10,
  /* Enough to choose a guess, print it and save the game.  */
  HEADROOM = 4 << 20,
  MIN_GROWTH = 16
};

/* Free the large BLOCK, which may be null.  Shrink it first: freeing it whole
   would make glibc copy vectors of that size as they grow, not remap them.  */
static void
give_back (void *block)
{
  void *volatile const shrunk = block ? realloc (block, 1) : NULL;
  free (shrunk ? shrunk : block);
}

void *
try_grow (void *items, idx_t *capacity, idx_t total, idx_t item_size)
{
  idx_t wanted;
  idx_t bytes;
  if (INT_ADD_WRAPV (total, total / 2 + MIN_GROWTH, &wanted)
      || INT_MULTIPLY_WRAPV (wanted, item_size, &bytes))
    return items;

  /* Volatile, or the compiler would drop a block that nothing uses.  */
  void *volatile const headroom
      = bytes < LARGE_BLOCK ? NULL : malloc (HEADROOM);
  void *grown
      = bytes < LARGE_BLOCK || headroom ? realloc (items, bytes) : NULL;
  give_back (headroom);
  if (!grown)
    return items;
  *capacity = wanted;
  return grown;
}

bool
memory_to_spare (idx_t bytes)
{
  void *volatile const headroom = malloc (HEADROOM + bytes);
  bool const there = headroom != NULL;
  give_back (headroom);
  return there;
}
