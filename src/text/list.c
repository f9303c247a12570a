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

/* A flag that is wrong or in doubt can be a mine only by supposition.  */
static bool
is_given_flag (struct view const *view, struct proof const *proof,
               cell_id cell)
{
  for (int i = 0; i < proof->given_count; i++)
    if (proof->givens[i] == cell)
      return view->faces[cell] == FACE_FLAG;
  return false;
}

int
list_count_flags (struct view const *view, struct proof const *proof,
                  cell_id const *cells, int count)
{
  int flags = 0;
  for (int i = 0; i < count; i++)
    flags += is_given_flag (view, proof, cells[i]);
  return flags;
}

char const *
list_of_mines (struct buffer *buffer, struct view const *view,
               struct proof const *proof, cell_id const *cells, int count)
{
  int const flags = list_count_flags (view, proof, cells, count);
  int const plain = count - flags;
  buffer_open (buffer);
  struct list list = { buffer->stream, plain && flags ? 0 : count, 0 };
  for (int flagged = false; flagged <= true; flagged++)
    for (int i = 0; i < count; i++)
      {
        if (flagged != is_given_flag (view, proof, cells[i]))
          continue;
        if (list.added != plain)
          {
            list_add_cells (&list, &view->grid, &cells[i], 1);
            continue;
          }
        fprintf (
            buffer->stream,
            plain > 0
                /* TRANSLATORS: The first flag in a list that has other
                   mines.  */
                ? ngettext (" and flag (%d,%d)", " and flags (%d,%d)", flags)
                /* TRANSLATORS: The first of a list of flags.  */
                : ngettext ("flag (%d,%d)", "flags (%d,%d)", flags),
            ROW_COLUMN (&view->grid, cells[i]));
        list.added++;
      }
  return buffer_text (buffer);
}
