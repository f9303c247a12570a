/* Sentences, with the picture that they speak of.  */

#ifndef TEXT_PROOF_CAPTION_H
#define TEXT_PROOF_CAPTION_H

#include <stdio.h>

#include "text/board/diagram.h"

/* Write paragraphs to OUT, with the names that DIAGRAM has for cells.  */
typedef void caption_writer (FILE *out, struct diagram *diagram,
                             void const *context);

/* Say the paragraphs of WRITE.  If DIAGRAM is pictured, draw it with them.
   WRITE is first called on trial, to learn which sets of cells need a letter,
   so it must always say the same.  */
void caption_say (FILE *out, struct diagram *diagram, caption_writer *write,
                  void const *context);

#endif
