/* A proof, in sentences.  */

#ifndef TEXT_PROOF_ARGUMENT_H
#define TEXT_PROOF_ARGUMENT_H

#include <stdio.h>

#include "text/proof/sentence.h"

/* Say why the cell of TELLING's proof is what it is.  This is for
   caption_say.  */
void argument_tell (struct telling *telling);

/* Once the proof is told, name the flags that DIAGRAM draws as something
   else, other than EXCEPT.  */
void argument_tell_covered_flags (FILE *out, struct diagram const *diagram,
                                  struct cell_set except);

/* List the other cells that the numbers of PROOF settle, if any.  If TOLD
   is not null, leave out those that its sentences have settled.  */
void argument_tell_also (FILE *out, struct grid const *grid,
                         struct proof const *proof,
                         struct diagram const *told);

#endif
