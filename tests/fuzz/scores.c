/* Fuzz the reader of scores.  Whatever it accepts must survive being written
   again.  */

#include <config.h>

#include "formats/save/scores.h"
#include "fuzz.h"

/* Return the number of entries, or -1 if DATA is refused.  */
static idx_t
read_and_write (void const *data, size_t size, FILE *stream)
{
  struct reader reader;
  struct scores scores = { 0 };
  reader_open_memory (&reader, data, size);
  bool const done = scores_read (&reader, &scores) == SCORES_READ;
  reader_close_checked (&reader, done);
  if (stream)
    scores_write (stream, &scores);
  free (scores.list.items);
  return done ? scores.list.length : -1;
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  char *text;
  size_t length;
  FILE *stream = open_memstream (&text, &length);
  idx_t const entries = read_and_write (data, size, stream);
  fclose (stream);
  CHECK (entries < 0 || read_and_write (text, length, NULL) == entries);
  free (text);
  return 0;
}
