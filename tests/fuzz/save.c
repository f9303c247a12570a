/* Fuzz the reader of saves.  It checks the sum last, so all else is reached.
   Whatever it accepts must survive being saved again.  */

#include <config.h>

#include <string.h>

#include "formats/save1.h"
#include "fuzz.h"

static void
check_round_trip (struct match const *match)
{
  struct memory_file const file = memory_file_make ("", 0);
  FILE *stream = fdopen (file.descriptor, "w");
  CHECK (save1_write (stream, match, &(struct save1_mark){ 0 }));

  struct reader reader;
  struct match again;
  reader_open (&reader, file.name);
  CHECK (save1_read (&reader, false, &again));
  CHECK (again.traits == match->traits
         && again.moves.length == match->moves.length);
  CHECK (memcmp (again.game.view.faces, match->game.view.faces,
                 grid_extent (&match->game.view.grid))
         == 0);
  match_release (&again);
  reader_close (&reader);
  fclose (stream);
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct reader reader;
  struct match match;
  reader_open_memory (&reader, data, size);
  bool const done = save1_read (&reader, size % 2, &match);
  if (done)
    {
      check_round_trip (&match);
      match_release (&match);
    }
  reader_close_checked (&reader, done);
  return 0;
}
