/* Fuzz the reader of EVFS files, and the review of the games that it gives. */

#include <config.h>

#include "formats/record.h"
#include "replay.h"

static void
take (void *context, struct record *record)
{
  int32_t *last = context;
  CHECK (record->part > *last || (record->part == 0 && *last == 0));
  *last = record->part;
  if (grid_area (&record->match.game.view.grid) <= MAX_REVIEWED_CELLS)
    check_review (record);
  match_free (&record->match);
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct reader reader;
  int32_t last = 0;
  reader_open_memory (&reader, data, size);
  reader.name = "fuzz.evfs";
  record_read_all (&reader, take, &last);
  reader_close (&reader);

  struct record record;
  reader_open_memory (&reader, data, size);
  bool const done = record_read (&reader, &record);
  if (done)
    match_free (&record.match);
  reader_close_checked (&reader, done);
  return 0;
}
