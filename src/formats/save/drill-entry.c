/* An entry of the drills done. */

#include <config.h>

#include "formats/save/drill-entry.h"

#include "common/buffer.h"
#include "formats/position/glyphs.h"
#include "formats/save/own-file.h"

struct entry_format const drills_format = { "drills", 3 };

static char const *const result_names[]
    = { [false] = "failed", [true] = "right", NULL };
static char const *const origin_names[]
    = { [false] = "new", [true] = "own", NULL };

void
drill_entry_write (FILE *stream, struct drill_entry const *entry)
{
  struct attempt const *attempt = &entry->attempt;
  struct drill const *drill = &entry->exercise.drill;
  struct grid const *grid = &drill->view.grid;
  struct buffer text;
  buffer_open (&text);
  fprintf (text.stream, "%jd %s %s %jd %s %ju", (intmax_t) entry->date,
           subject_name (attempt->subject), result_names[attempt->right],
           (intmax_t) attempt->milliseconds, origin_names[drill->own],
           (uintmax_t) entry->exercise.id);
  if (!attempt->right)
    {
      fprintf (text.stream, " %d %d %d %d %d ", grid->rows, grid->columns,
               drill->view.mines, ROW_COLUMN (grid, drill->near));
      for (cell_id cell = 0; cell < grid_extent (grid); cell++)
        if (drill->view.faces[cell] != FACE_BORDER)
          putc (glyph_of (drill->view.faces[cell]), text.stream);
      if (drill->played != NO_CELL)
        fprintf (text.stream, " %d %d", ROW_COLUMN (grid, drill->played));
    }
  entries_write (stream, span_of (buffer_text (&text)));
  buffer_close (&text);
}

static bool
scan_subject (struct span *text, enum subject *subject)
{
  for (*subject = 0; *subject < SUBJECTS; ++*subject)
    if (scan_word (text, subject_name (*subject)))
      return true;
  return false;
}

static bool
read_position (struct span text, struct drill *drill)
{
  int32_t rows;
  int32_t columns;
  int32_t mines;
  if (!(scan_between (&text, 1, MAX_LINE, &rows)
        && scan_between (&text, 1, MAX_LINE, &columns)
        && scan_between (&text, 0, rows * columns, &mines)))
    return false;
  struct grid const grid = grid_make (rows, columns);
  if (!(own_file_scan_cell (&text, &grid, &drill->near) && !scan_end (&text)
        && text.length >= grid_area (&grid)))
    return false;

  drill->view = view_make (&grid, mines);
  bool sound = glyphs_fill (&drill->view, text.text)
               && drill->view.faces[drill->near] == FACE_HIDDEN;
  span_skip (&text, grid_area (&grid));
  if (sound && !scan_end (&text))
    sound = own_file_scan_cell (&text, &grid, &drill->played)
            && scan_end (&text)
            && drill->view.faces[drill->played] == FACE_HIDDEN;
  if (!sound)
    drill_free (drill);
  return sound;
}

bool
drill_entry_read (struct span text, struct drill_entry *entry)
{
  int right;
  int own;
  *entry = (struct drill_entry){ 0 };
  if (!(scan_amount (&text, &entry->date)
        && scan_subject (&text, &entry->attempt.subject)
        && scan_choice (&text, result_names, &right)
        && scan_amount (&text, &entry->attempt.milliseconds)
        && scan_choice (&text, origin_names, &own)
        && scan_number (&text, &entry->exercise.id)))
    return false;
  entry->attempt.right = right;
  entry->exercise.drill.own = own;
  entry->exercise.drill.subject = entry->attempt.subject;
  return right ? scan_end (&text)
               : read_position (text, &entry->exercise.drill);
}
