/* Fuzz the reader of EVF replays, and the review of what it accepts.  */

#include <config.h>

#include "formats/replay/readers.h"
#include "replay.h"

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct span const file = { (char const *) data, (idx_t) size };
  bool const played = check_replay (file, evf_play);
  CHECK (evf_detect (file) || !played);
  return 0;
}
