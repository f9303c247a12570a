/* Minefields for testing a program that numbers them.  */

#ifndef FIELDS_ASSORTED_H
#define FIELDS_ASSORTED_H

#include "board/layout.h"

/* Return the new field of SEED, at most the size of LIMIT.  Any 17 consecutive
   seeds give each of the cases on which such programs fail, as far as LIMIT
   has room for them.  */
struct layout assorted_field (struct grid const *limit, uint64_t seed);

#endif
