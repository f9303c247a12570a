/* A table whose columns are as wide as their entries. */

#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include <stdio.h>

#include "attribute.h"
#include "board/vector.h"

struct table
{
  int columns;
  /* A bit for each column of words, which go to the left.  Numbers go to the
     right.  */
  unsigned int words;
  int indent;
  VECTOR (char *) entries;
};

/* Add the next entry, row by row. */
void table_add (struct table *table, char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 2, 3));

/* Add a row of HEADINGS, and translate them. */
void table_head (struct table *table, char const *const *headings);

/* Print TABLE, whose last row is whole, and release it.  A row that would pass
   80 columns goes on in another line.  */
void table_print (FILE *out, struct table *table);

#endif
