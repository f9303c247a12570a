/* The columns of a table line up, and long rows go on in another line.  */

#include <config.h>

#include <string.h>

#include "../check.h"
#include "common/buffer.h"
#include "text/lines.h"
#include "text/table.h"

/* Whether a table of a number, a word and a number is printed as expected.
   Its FIRST_ROW has a word of WIDTH letters, written there as W, and > stands
   for blanks up to the last column.  The second row has so many BLANKS after
   its word.  */
static bool
prints (int width, char const *first_row, int blanks)
{
  char word[100] = { 0 };
  memset (word, 'w', width);
  struct table table = { .columns = 3, .words = 2, .indent = 1 };
  table_add (&table, "%d", 100);
  table_add (&table, "%s", word);
  table_add (&table, "%d", 1);
  table_add (&table, "%d", 2);
  table_add (&table, "%s", "x");
  table_add (&table, "%d", 33);

  struct buffer printed;
  buffer_open (&printed);
  table_print (printed.stream, &table);
  struct buffer expected;
  buffer_open (&expected);
  for (char const *c = first_row; *c; c++)
    if (*c == 'W')
      fputs (word, expected.stream);
    else if (*c == '>')
      fprintf (expected.stream, "%*s", SCREEN_WIDTH - 1, "");
    else
      putc (*c, expected.stream);
  fprintf (expected.stream, "\n   2  x%*s33\n", blanks, "");
  bool const same
      = strcmp (buffer_text (&printed), buffer_text (&expected)) == 0;
  buffer_close (&printed);
  buffer_close (&expected);
  return same;
}

int
main (void)
{
  CHECK (prints (3, " 100  W   1", 4));
  /* This just fits.  */
  CHECK (prints (70, " 100  W   1", 71));
  /* The column of words gives way, so the other rows stay on one line.  */
  CHECK (prints (71, " 100  W  1", 71));
  CHECK (prints (72, " 100  W\n>1", 71));
  CHECK (prints (74, " 100  W\n>1", 71));
  /* A word that does not fit its place gets a line, if that makes it fit.  */
  CHECK (prints (75, " 100\n    W\n>1", 71));
  CHECK (prints (76, " 100\n    W\n>1", 71));
  CHECK (prints (77, " 100  W\n>1", 71));
  return 0;
}
