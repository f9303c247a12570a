/* A table whose columns are as wide as their entries. */

#include <config.h>

#include "text/table.h"

#include <stdarg.h>
#include <stdlib.h>

#include "common/message.h"
#include "mbswidth.h"
#include "minmax.h"
#include "text/lines.h"
#include "xvasprintf.h"

enum
{
  GAP = 2,
  /* Of an entry that has a line to itself.  */
  OVERFLOW_INDENT = 4
};

void
table_add (struct table *table, char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  VECTOR_PUSH (table->entries, xvasprintf (format, arguments));
  va_end (arguments);
}

void
table_head (struct table *table, char const *const *headings)
{
  for (int i = 0; i < table->columns; i++)
    table_add (table, "%s", _ (headings[i]));
}

/* Return the new width of each column.  The last one of words gives way, so
   that all fit the screen.  */
static int *
measure (struct table const *table)
{
  int *widths = xicalloc (table->columns, sizeof *widths);
  int total = table->indent - GAP;
  int yielding = 0;
  for (idx_t i = 0; i < table->entries.length; i++)
    widths[i % table->columns] = MAX (widths[i % table->columns],
                                      mbswidth (table->entries.items[i], 0));
  for (int column = 0; column < table->columns; column++)
    {
      total += GAP + widths[column];
      yielding = table->words >> column & 1 ? column : yielding;
    }
  widths[yielding] -= MAX (0, total - SCREEN_WIDTH);
  return widths;
}

void
table_print (FILE *out, struct table *table)
{
  int *widths = measure (table);
  int start = table->indent; /* Of the column.  */
  int used = 0;              /* Of the line.  */
  for (idx_t i = 0; i < table->entries.length; i++)
    {
      char *entry = table->entries.items[i];
      int const column = (int) (i % table->columns);
      int const width = mbswidth (entry, 0);
      bool const last = column == table->columns - 1;
      int place = table->words >> column & 1 ? start
                                             : start + widths[column] - width;
      if (place + width > SCREEN_WIDTH
          && width <= SCREEN_WIDTH - OVERFLOW_INDENT)
        place = OVERFLOW_INDENT;
      if (used > 0 && used + GAP > place)
        {
          putc ('\n', out);
          used = 0;
        }
      if (*entry)
        {
          fprintf (out, "%*s%s", place - used, "", entry);
          used = place + width;
        }
      start = last ? table->indent : start + widths[column] + GAP;
      if (last)
        {
          putc ('\n', out);
          used = 0;
        }
      free (entry);
    }
  free (table->entries.items);
  free (widths);
}
