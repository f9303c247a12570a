/* The command line that deals a board again. */

#ifndef TEXT_REDEAL_H
#define TEXT_REDEAL_H

#include <stdio.h>

#include "board/match.h"

/* Tell MATCH's seed and that command, unless its board was given. */
void redeal_say (FILE *out, struct match const *match);

#endif
