/* Growing a vector where running short of memory is a result.  */

#include <config.h>

#include "solver/reserve.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "intprops.h"

enum
{
  LARGE_BLOCK = 64 << 10,
  /* Enough to choose a guess, print it and save the game.  */
  HEADROOM = 4 << 20,
  MIN_GROWTH = 16
};

/* Claim BYTES of address space, or return null.  A block from malloc would do,
   but freeing it changes how glibc grows vectors, and memory checkers fill it.
 */
static void *
claim (idx_t bytes)
{
  void *block = mmap (NULL, bytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return block == MAP_FAILED ? NULL : block;
}

void *
try_grow (void *items, idx_t *capacity, idx_t total, idx_t item_size)
{
  idx_t wanted;
  idx_t bytes;
  if (INT_ADD_WRAPV (total, total / 2 + MIN_GROWTH, &wanted)
      || INT_MULTIPLY_WRAPV (wanted, item_size, &bytes))
    return items;

  void *headroom = bytes < LARGE_BLOCK ? NULL : claim (HEADROOM);
  void *grown
      = bytes < LARGE_BLOCK || headroom ? realloc (items, bytes) : NULL;
  if (headroom)
    munmap (headroom, HEADROOM);
  if (!grown)
    return items;
  *capacity = wanted;
  return grown;
}

bool
memory_to_spare (idx_t bytes)
{
  void *headroom = claim (HEADROOM + bytes);
  return headroom && munmap (headroom, HEADROOM + bytes) == 0;
}
