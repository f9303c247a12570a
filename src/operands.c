/* The values on the command line.  */

#include <config.h>

#include "operands.h"

#include <stdio.h>
#include <string.h>

#include "argmatch.h"
#include "common/message.h"
#include "input/scan.h"

static struct span
span_of (char const *text)
{
  return (struct span){ text, (idx_t) strlen (text) };
}

static bool
parse_number (char const *text, uint64_t low, uint64_t high, uint64_t *number)
{
  struct span rest = span_of (text);
  return scan_number (&rest, number) && scan_end (&rest) && low <= *number
         && *number <= high;
}

uint64_t
operand_number (char const *name, char const *text, uint64_t low,
                uint64_t high)
{
  uint64_t number;
  if (!parse_number (text, low, high, &number))
    usage_error (_ ("--%s takes a whole number from %ju to %ju, not %s"), name,
                 (uintmax_t) low, (uintmax_t) high, quote_string (text));
  return number;
}

int
operand_word (char const *name, char const *text, char const *const *words)
{
  ptrdiff_t const index = argmatch (text, words, NULL, 0);
  if (index >= 0)
    return (int) index;

  char list[80] = "";
  for (int i = 0; words[i]; i++)
    {
      size_t const used = strlen (list);
      snprintf (list + used, sizeof list - used, i ? ", %s" : "%s", words[i]);
    }
  usage_error (_ ("--%s takes one of %s, not %s"), name, list,
               quote_string (text));
}

void
operand_first_cell (struct settings *settings, char const *text)
{
  struct span rest = span_of (text);
  if (!(scan_between (&rest, 1, MAX_SIDE, &settings->first_row)
        && scan_char (&rest, ',')
        && scan_between (&rest, 1, MAX_SIDE, &settings->first_column)
        && scan_end (&rest)))
    usage_error (_ ("--first takes ROW,COLUMN, each from 1 to %d, not %s"),
                 MAX_SIDE, quote_string (text));
}

void
operand_board (struct settings *settings, char *const text[3])
{
  uint64_t rows;
  uint64_t columns;
  uint64_t mines;
  if (!parse_number (text[0], 1, MAX_SIDE, &rows))
    usage_error (_ ("the number of rows must be from 1 to %d, not %s"),
                 MAX_SIDE, quote_string (text[0]));
  if (!parse_number (text[1], 1, MAX_SIDE, &columns))
    usage_error (_ ("the number of columns must be from 1 to %d, not %s"),
                 MAX_SIDE, quote_string (text[1]));
  if (!parse_number (text[2], 0, rows * columns, &mines))
    {
      /* Any larger number, however long, fills the board.  */
      if (!*text[2] || text[2][strspn (text[2], "0123456789")])
        usage_error (_ ("the number of mines must be a whole number, 0 or "
                        "more, not %s"),
                     quote_string (text[2]));
      mines = rows * columns;
    }
  settings->rows = (int32_t) rows;
  settings->columns = (int32_t) columns;
  settings->mines = (int32_t) mines;
}
