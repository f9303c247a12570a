/* Blocks of text stand side by side for as long as the screen has room.  */

#include <config.h>

#include <string.h>

#include "../check.h"
#include "common/buffer.h"
#include "text/lines.h"

enum
{
  BLOCKS = 3
};

/* Whether the blocks with the TEXTS come out as EXPECTED.  */
static bool
come_out (char const *const texts[BLOCKS], char const *expected)
{
  struct buffer blocks[BLOCKS];
  for (int i = 0; i < BLOCKS; i++)
    {
      buffer_open (&blocks[i]);
      fputs (texts[i], blocks[i].stream);
    }
  struct buffer all;
  buffer_open (&all);
  say_side_by_side (all.stream, blocks, BLOCKS);
  bool const same = strcmp (buffer_text (&all), expected) == 0;
  buffer_close (&all);
  for (int i = 0; i < BLOCKS; i++)
    buffer_close (&blocks[i]);
  return same;
}

#define GAP "  "
#define TEN "0123456789"
#define SEVENTY TEN TEN TEN TEN TEN TEN TEN

int
main (void)
{
  /* A short block keeps its room, and no line ends with blanks.  */
  CHECK (come_out ((char const *[]){ "a\naa\n", "b\n", "c\nc\nc\n" },
                   "a " GAP "b" GAP "c\n"
                   "aa" GAP " " GAP "c\n"
                   "  " GAP " " GAP "c\n"));
  CHECK (come_out ((char const *[]){ "a\na\n", "b\n", "c\n" },
                   "a" GAP "b" GAP "c\na\n"));
  /* These lines are 80 columns wide, and then would be 81.  */
  CHECK (come_out ((char const *[]){ SEVENTY "\n", "bbbbbbbb\n", "c\n" },
                   SEVENTY GAP "bbbbbbbb\nc\n"));
  CHECK (come_out ((char const *[]){ SEVENTY "\n", "bbbbbbbbb\n", "c\n" },
                   SEVENTY "\nbbbbbbbbb" GAP "c\n"));
  return 0;
}
