/* A proof, in sentences.  */

#ifndef TEXT_REASONS_H
#define TEXT_REASONS_H

#include <stdio.h>

#include "solver/proof/proof.h"
#include "text/render.h"

/* Say why the cell of PROOF, which was found for VIEW, is what it is.  */
void reasons_say (FILE *out, struct view const *view,
                  struct proof const *proof);

/* Likewise, in a reply that has just said EARLIER: take no step again.  */
void reasons_say_after (FILE *out, struct view const *view,
                        struct proof const *proof,
                        struct proof const *earlier);

/* Say how many mines are left for PROOF, which is by the count.  */
void reasons_say_total (FILE *out, struct view const *view,
                        struct proof const *proof);

/* List the other cells that the numbers of PROOF settle, if any.  */
void reasons_say_also (FILE *out, struct view const *view,
                       struct proof const *proof);

/* The cell of PROOF, and the numbers that prove it.  */
struct spotlight reasons_spotlight (struct proof const *proof);

#endif
