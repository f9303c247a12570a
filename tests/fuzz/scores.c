/* Fuzz the reader of scores.  Whatever it accepts must be in order.  */

#include <config.h>

#include "formats/save/scores.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct reader reader;
  struct scores scores = { 0 };
  reader_open_memory (&reader, data, size);
  bool const done = scores_read (&reader, &scores) == SCORES_READ;
  reader_close_checked (&reader, done);
  struct score const *list = scores.list.items;
  for (idx_t i = 0; i < scores.list.length; i++)
    CHECK (list[i].won <= list[i].played
           && (i == 0
               || kind_key (&list[i - 1].kind) < kind_key (&list[i].kind)));
  free (scores.list.items);
  return 0;
}
