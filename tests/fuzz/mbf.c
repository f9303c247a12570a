/* Fuzz --board: every format of a board, and telling them apart.  */

#include <config.h>

#include "formats/board/boards.h"
#include "formats/board/mbf.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct reader reader;
  struct layout layout;
  reader_open_memory (&reader, data, size);
  bool const binary
      = mbf_is_flawless ((struct span){ (char const *) data, (idx_t) size });
  struct board_reader input = { .reader = &reader };
  bool done = false;
  for (; boards_next (&input, &layout); done = true)
    {
      CHECK (!binary
             || (size == 4 + 2 * (size_t) layout.mines
                 && layout.grid.columns == data[0]));
      layout_free (&layout);
    }
  reader_close_checked (&reader, done);
  return 0;
}
