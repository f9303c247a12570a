/* Fuzz the reader of AVF replays, and the review of what it accepts.  */

#include <config.h>

#include "formats/replay/readers.h"
#include "replay.h"

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct span const file = { (char const *) data, (idx_t) size };
  if (avf_detect (file))
    check_replay (file, avf_play);
  return 0;
}
