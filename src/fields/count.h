/* Numbering minefields in bulk, as text: '*' stays, and each '.' becomes the
   digit that counts the mines around it.  */

#ifndef FIELDS_COUNT_H
#define FIELDS_COUNT_H

#include <stdbool.h>

#include "idx.h"

/* A kernel may read this far before and after the rows that it is given,
   and write this far past the end of its output.  */
enum
{
  COUNT_MARGIN = 64
};

/* Rows of text, STRIDE bytes apart.  The bytes just before and after each row
   are its border, and must not be '*'; line ends serve well.  */
struct band
{
  char const *text;
  idx_t rows, columns, stride; /* All positive.  */
  /* Whether one more row, not to be numbered, lies on that side.  */
  bool above, below;
};

/* Write BAND's rows to OUTPUT, each with a newline.  Return false, with the
   output undefined, if any of their cells is neither '*' nor '.'.  */
typedef bool count_kernel (struct band const *band, char *restrict output);

count_kernel count_portable;
#if USE_AVX2
count_kernel count_avx2;
#endif

/* The largest field for count_tiny, in columns and in bytes.  */
enum
{
  TINY_COLUMNS = 15,
  TINY_SIZE = 240
};

/* Number a whole tiny field at TEXT, whose rows are each followed by one byte
   that is no cell, which is copied.  Otherwise as a kernel.  */
bool count_tiny (char const *text, int rows, int columns,
                 char *restrict output);

/* The fastest kernel that this processor can run.  */
count_kernel *count_fastest (void);

#endif
