/* The game's drawings that have no frame, pasted as a position: a board that
   does not fit with its text, the picture of a proof, or a chart of odds.  */

#include <config.h>

#include "formats/position/readers.h"

#include <string.h>

#include "board/kind.h"
#include "common/message.h"
#include "formats/position/glyphs.h"

/* What parts the cells of a row.  The brackets are around a move.  */
#define GAPS " \t[]"

enum
{
  /* A row that begins so much farther right is of a drawing beside this. */
  BESIDE = 7
};

static bool
scan_row_label (struct span *line, int32_t *label)
{
  return scan_between (line, 1, MAX_SIDE, label) && c_isblank (*line->text)
         && scan_char (line, EXCERPT_SIDE);
}

bool
excerpt_is_row (struct span line)
{
  return scan_row_label (&line, &(int32_t){ 0 });
}

bool
excerpt_refuse_unlabelled (struct reader *reader, intmax_t line)
{
  return reader_fail_at (
      reader, line,
      _ ("the numbers of the columns are missing above this row"));
}

/* The face of the cell that is drawn as WORD, in a CHART or not.  */
static int
face_of (struct span word, bool chart)
{
  if (word.length == 1)
    return screen_face (*word.text);
  return chart && word.length == 2
                 && (memcmp (word.text, CHART_SAFE, 2) == 0
                     || (c_isdigit (word.text[0]) && c_isdigit (word.text[1])))
             ? FACE_HIDDEN
             : NO_FACE;
}

/* Add the row in *LINE, a string, and leave *LINE after it.  A chart has no
   side to end it, but it has only so many COLUMNS.  */
static bool
read_row (struct position_reader *input, struct span *line, idx_t columns)
{
  struct reader *reader = input->reader;
  bool const chart = columns > 0;
  idx_t count = 0;
  for (; !(chart && count == columns); count++)
    {
      span_skip (line, (idx_t) strspn (line->text, GAPS));
      if (chart ? line->length == 0 : scan_char (line, EXCERPT_SIDE))
        break;
      struct span const word
          = { line->text, (idx_t) strcspn (line->text, GAPS ":") };
      int const face = face_of (word, chart);
      if (face == NO_FACE)
        return screen_refuse_cell (reader, *line, count + 1, EXCERPT_SIDE);
      VECTOR_PUSH (input->faces, face);
      span_skip (line, word.length);
    }
  VECTOR_PUSH (input->row_lines, reader->line);
  return rows_check_last (input, count);
}

bool
excerpt_read (struct position_reader *input, struct span line,
              struct heading const *heading, struct view *view)
{
  bool const chart = heading->border >= BORDER_CHART;
  idx_t const indent = input->indent;
  uint64_t mines = 0;
  int32_t total_row = 0;
  bool lettered = false;
  int32_t top = 0;
  int32_t label;
  rows_begin (input, POSITION_SCREEN, input->reader->line);
  for (struct span row = line;
       scan_row_label (&row, &label) && input->indent < indent + BESIDE
       && (top == 0 || label == top + input->row_lines.length);
       row = line = rows_peek (input))
    {
      char const *start = row.text;
      input->pending.text = NULL;
      top = top ? top : label;
      if (!read_row (input, &row, chart ? heading->labels : 0))
        return false;
      lettered
          |= !chart
             && strcspn (start, RISK_LETTERS) < (size_t) (row.text - start);
      if (total_row == 0 && screen_scan_total (row, &mines))
        total_row = label;
    }

  /* There is a legend only beside all the columns.  Wrong numbers for them
     would send a player to the wrong cell.  */
  idx_t const rows = input->row_lines.length;
  idx_t const columns = input->faces.length / rows;
  int32_t const left = total_row && heading->lines == 0
                           ? 1
                           : heading_first_column (heading, columns);
  if (left == 0)
    return excerpt_refuse_unlabelled (input->reader, input->first_line);

  /* Only a whole board is drawn with its total beside row 6, with letters for
     its risks, or under a full border.  But its last rows may not have been
     pasted.  */
  bool const counted = total_row == LEGEND_ROWS;
  bool const whole
      = top == 1 && left == 1
        && (counted || lettered || heading->border == BORDER_CHART)
        && (screen_is_sequel (line)
            || (counted && level_of (rows, columns, mines) != LEVELS));
  if (whole)
    return screen_finish (input, counted ? &mines : NULL, view);

  /* The chart of a part that was typed has a row 1 wherever that lay.  */
  bool const adrift = heading->border == BORDER_CUT_CHART;
  input->cutout = (struct cutout){ .top = adrift || top > 1,
                                   .bottom = true,
                                   .left = adrift || left > 1,
                                   .right = true,
                                   .rows_above = top - 1,
                                   .columns_before = left - 1 };
  return rows_finish (input, NULL, view);
}
