/* Lists within a sentence.

   Cells are always written (ROW,COLUMN), as the prompt takes them.  */

#include <config.h>

#include "text/list.h"

#include <stdarg.h>

#include "common/message.h"

void
list_add (struct list *list, char const *format, ...)
{
  if (list->added++ > 0)
    /* TRANSLATORS: This stands before the last item of a list of cells.  */
    fputs (list->added == list->total ? _ (" and ") : ", ", list->out);
  va_list arguments;
  va_start (arguments, format);
  vfprintf (list->out, format, arguments);
  va_end (arguments);
}

void
list_add_cells (struct list *list, struct grid const *grid,
                cell_id const *cells, int count)
{
  for (int i = 0; i < count; i++)
    list_add (list, "(%d,%d)", ROW_COLUMN (grid, cells[i]));
}

char const *
list_of_cells (struct buffer *buffer, struct grid const *grid,
               cell_id const *cells, int count)
{
  buffer_open (buffer);
  list_add_cells (&(struct list){ buffer->stream, count, 0 }, grid, cells,
                  count);
  return buffer_text (buffer);
}
