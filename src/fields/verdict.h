/* The verdict on someone's answer for minefields.  */

#ifndef FIELDS_VERDICT_H
#define FIELDS_VERDICT_H

#include <stdio.h>

#include "fields/answer.h"

/* Print the judge's words, and then where FLAW is, if there is one.  */
void verdict_print (FILE *out, struct answer_flaw const *flaw);

#endif
