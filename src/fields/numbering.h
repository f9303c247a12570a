/* Numbering minefields (UVa 10189): from their text to the answer.  */

#ifndef FIELDS_NUMBERING_H
#define FIELDS_NUMBERING_H

#include "fields/count.h"
#include "fields/minefield.h"
#include "input/reader.h"

/* What stands before a field's number in its heading, and after.  */
#define HEADING_START "Field #"
#define HEADING_END ":"

enum
{
  HEADING_SIZE = 32
};

/* Zeroed but for the first four members.  */
struct numbering
{
  count_kernel *kernel;
  bool bare; /* Only the rows: no headings, and no empty lines.  */
  /* Gets the answer, in whole lines, with CONTEXT.  All that is ready goes
     there before any wait for input.  */
  void (*deliver) (void *context, struct span text);
  void *context;

  /* The next heading, with any empty line before it.  */
  char heading[HEADING_SIZE];
  int heading_length;
  VECTOR (char) output;
  VECTOR (char) band;
};

/* Number READER's fields, counting on from those before.  Return what ended
   them.  */
enum header numbering_run (struct numbering *job, struct reader *reader);

void numbering_free (struct numbering *job);

#endif
