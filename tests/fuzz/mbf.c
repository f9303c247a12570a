/* Fuzz --board: MBF, text, and telling the two apart.  */

#include <config.h>

#include "formats/mbf.h"
#include "formats/minefield.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct reader reader;
  struct layout layout;
  reader_open_memory (&reader, data, size);
  bool const binary = mbf_detect (&reader);
  bool const done = binary ? mbf_read (&reader, &layout)
                           : minefield_read (&reader, &layout);
  if (done)
    {
      CHECK (!binary
             || (size == 4 + 2 * (size_t) layout.mines
                 && layout.grid.columns == data[0]));
      layout_free (&layout);
    }
  reader_close_checked (&reader, done);
  return 0;
}
