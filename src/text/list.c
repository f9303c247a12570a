/* Lists of cells, as a proof writes them.

   Cells are always written (ROW,COLUMN), as the prompt takes them.  */

#include <config.h>

#include "text/list.h"

#include "common/message.h"

char const *
cells_separator (int index, int count)
{
  if (index == 0)
    return "";
  /* TRANSLATORS: This stands before the last item of a list of cells.  */
  return index == count - 1 ? _ (" and ") : ", ";
}

char const *
cells_list (struct buffer *buffer, struct grid const *grid,
            cell_id const *cells, int count)
{
  buffer_open (buffer);
  for (int i = 0; i < count; i++)
    fprintf (buffer->stream, "%s(%d,%d)", cells_separator (i, count),
             ROW_COLUMN (grid, cells[i]));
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
cells_count_flags (struct view const *view, struct proof const *proof,
                   cell_id const *cells, int count)
{
  int flags = 0;
  for (int i = 0; i < count; i++)
    flags += is_given_flag (view, proof, cells[i]);
  return flags;
}

char const *
cells_list_mines (struct buffer *buffer, struct view const *view,
                  struct proof const *proof, cell_id const *cells, int count)
{
  int const flags = cells_count_flags (view, proof, cells, count);
  int const plain = count - flags;
  int listed = 0;
  buffer_open (buffer);
  for (int flagged = false; flagged <= true; flagged++)
    for (int i = 0; i < count; i++)
      {
        if (flagged != is_given_flag (view, proof, cells[i]))
          continue;
        if (listed != plain)
          fprintf (buffer->stream, "%s(%d,%d)",
                   cells_separator (listed, plain && flags ? 0 : count),
                   ROW_COLUMN (&view->grid, cells[i]));
        else
          fprintf (
              buffer->stream,
              plain > 0
                  /* TRANSLATORS: The first flag in a list that has other
                     mines.  */
                  ? ngettext (" and flag (%d,%d)", " and flags (%d,%d)", flags)
                  /* TRANSLATORS: The first of a list of flags.  */
                  : ngettext ("flag (%d,%d)", "flags (%d,%d)", flags),
              ROW_COLUMN (&view->grid, cells[i]));
        listed++;
      }
  return buffer_text (buffer);
}
