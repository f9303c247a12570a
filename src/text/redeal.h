/* The command line that deals a board again. */

#ifndef TEXT_REDEAL_H
#define TEXT_REDEAL_H

#include <stdio.h>

#include "board/match.h"

/* What the configuration file may add to that command.  */
struct configured
{
  bool start;
  bool rules[RULES];
};

/* Give that command for MATCH, if there is one.  If not, and OR_SEED, tell
   its seed, unless its board was given.  */
void redeal_say (FILE *out, struct match const *match,
                 struct configured const *configured, bool or_seed);

#endif
