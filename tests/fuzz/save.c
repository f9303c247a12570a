/* Fuzz the reader of saves.  It checks the sum last, so all else is reached.
   Whatever it accepts must survive being saved again.  */

#include <config.h>

#include <string.h>

#include "formats/save/save.h"
#include "fuzz.h"

static void
check_round_trip (struct match const *match, struct display const *display)
{
  struct memory_file const file = memory_file_make ("", 0);
  FILE *stream = fdopen (file.descriptor, "w");
  CHECK (save_write (stream, match, display, &(struct save_mark){ 0 }));

  struct reader reader;
  struct match again;
  struct display shown;
  reader_open (&reader, file.name);
  CHECK (
      save_read (&reader, save_read_version (&reader), false, &again, &shown));
  CHECK (again.events.length == match->events.length
         && match_leads_to (match, &again)
         && memcmp (again.past, match->past, sizeof again.past) == 0
         && memcmp (shown.prefers, display->prefers, sizeof shown.prefers)
                == 0);
  CHECK (memcmp (again.game.view.faces, match->game.view.faces,
                 grid_extent (&match->game.view.grid))
         == 0);
  match_free (&again);
  reader_close (&reader);
  fclose (stream);
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct reader reader;
  struct match match;
  struct display display;
  reader_open_memory (&reader, data, size);
  bool const done = save_read (&reader, save_read_version (&reader), size % 2,
                               &match, &display);
  if (done)
    {
      check_round_trip (&match, &display);
      match_free (&match);
    }
  reader_close_checked (&reader, done);
  return 0;
}
