/* The command line that deals a board again. */

#ifndef TEXT_REDEAL_H
#define TEXT_REDEAL_H

#include <stdio.h>

#include "board/match.h"

/* Give that command for MATCH, and tell its seed if WITH_SEED; unless its
   board was given.  */
void redeal_say (FILE *out, struct match const *match, bool with_seed);

#endif
