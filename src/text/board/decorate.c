/* Overlays, marks, brackets and color on a row of the board.  */

#include <config.h>

#include "text/board/decorate.h"

#include <string.h>

#include "formats/position/glyphs.h"
#include "text/terminal.h"

/* Where ROW has the glyph of CELL, or null if it lacks that cell.  */
static char *
place_of (struct row_text row, cell_id cell)
{
  idx_t const index = cell - row.first;
  return 0 <= index && index < row.count ? &row.text[2 * index + 1] : NULL;
}

static void
add_marks (struct row_text row, struct diagram const *diagram)
{
  for (idx_t i = 0; i < diagram->marks.length; i++)
    {
      struct mark const *mark = &diagram->marks.items[i];
      char *place = place_of (row, mark->cell);
      if (place && mark->glyph)
        *place = mark->glyph;
    }
  char *played = place_of (row, diagram->played);
  if (played)
    {
      played[-1] = '[';
      played[1] = ']';
    }
}

void
decorate_row (struct row_text row, struct style const *style)
{
  for (int32_t i = 0; style->overlay && i < row.count; i++)
    row.text[2 * i + 1]
        = style->overlay (style->context, row.first + i, row.text[2 * i + 1]);
  if (style->diagram)
    add_marks (row, style->diagram);
}

static enum emphasis
emphasis_of (struct view const *view, struct style const *style, cell_id cell)
{
  struct diagram const *diagram = style->diagram;
  struct mark const *mark = diagram ? diagram_mark (diagram, cell) : NULL;
  enum face const face = view->faces[cell];
  if (cell == style->blast)
    return EMPHASIS_BLAST;
  if (diagram && diagram->subject == cell)
    return EMPHASIS_SUBJECT;
  if (mark && mark->glyph && strchr (PROOF_MARKS, mark->glyph))
    return EMPHASIS_MARK;
  if (mark && mark->surrounded && face_is_open (face))
    return EMPHASIS_EVIDENCE;

  bool const changed = style->before && style->before[cell] != face;
  if (style->dims && face_is_open (face) && face != FACE_BLANK
      && !view_is_unfinished (view, cell))
    return changed ? EMPHASIS_CHANGED_FINISHED : EMPHASIS_FINISHED;
  return changed ? EMPHASIS_CHANGED : EMPHASIS_NONE;
}

void
decorate_print_colored (FILE *out, struct row_text row,
                        struct view const *view, struct style const *style)
{
  char const *next = row.text;
  for (cell_id cell = row.first; cell < row.first + row.count; cell++)
    {
      char colored[COLORED_SIZE];
      putc (*next++, out);
      char const *end
          = color_put (colored, *next++, emphasis_of (view, style, cell));
      fwrite (colored, 1, end - colored, out);
    }
  putc (*next, out);
}
