/* A table whose columns are as wide as their entries. */

#include <config.h>

#include "text/table.h"

#include <stdarg.h>
#include <stdlib.h>

#include "common/buffer.h"
#include "common/message.h"
#include "mbswidth.h"
#include "minmax.h"

enum
{
  GAP = 2
};

void
table_add (struct table *table, char const *format, ...)
{
  struct buffer entry;
  va_list arguments;
  buffer_open (&entry);
  va_start (arguments, format);
  vfprintf (entry.stream, format, arguments);
  va_end (arguments);
  VECTOR_PUSH (table->entries, xstrdup (buffer_text (&entry)));
  buffer_close (&entry);
}

void
table_head (struct table *table, char const *const *headings)
{
  for (int i = 0; i < table->columns; i++)
    table_add (table, "%s", _ (headings[i]));
}

void
table_print (FILE *out, struct table *table)
{
  int *widths = xicalloc (table->columns, sizeof *widths);
  for (idx_t i = 0; i < table->entries.length; i++)
    widths[i % table->columns] = MAX (widths[i % table->columns],
                                      mbswidth (table->entries.items[i], 0));

  /* Blanks are owed until something follows them. */
  int owed = table->indent;
  for (idx_t i = 0; i < table->entries.length; i++)
    {
      char *entry = table->entries.items[i];
      int const column = (int) (i % table->columns);
      int const padding = widths[column] - mbswidth (entry, 0);
      bool const left = table->words >> column & 1;
      owed += left ? 0 : padding;
      if (*entry)
        fprintf (out, "%*s%s", owed, "", entry);
      owed = (*entry ? 0 : owed) + (left ? padding : 0) + GAP;
      if (column == table->columns - 1)
        {
          putc ('\n', out);
          owed = table->indent;
        }
      free (entry);
    }
  free (table->entries.items);
  free (widths);
}
