/* Saved games.  */

#include <config.h>

#include "formats/save1.h"

#include <stdarg.h>
#include <string.h>

#include "common/message.h"
#include "crc.h"

enum
{
  SAVE_VERSION = 1,
  CELLS_PER_DIGIT = 4
};

/* By bit number and by value.  */
static char const *const trait_names[]
    = { "practice", "guard-flags", "no-debris",    "ruler",   "brief",
        "fast",     "chosen-seed", "chosen-board", "advised", NULL };
static char const *const move_names[] = { "open", "flag", "chord", NULL };

static char const hex_digits[16] = "0123456789abcdef";

static void
add_to_check (struct save1_mark *mark, struct span line)
{
  mark->checksum = crc32_update (
      crc32_update (mark->checksum, line.text, line.length), "\n", 1);
  mark->lines++;
}

ATTRIBUTE_FORMAT ((printf, 3, 4))
static void
put_line (FILE *stream, struct save1_mark *mark, char const *format, ...)
{
  char line[MAX_LINE];
  va_list arguments;
  va_start (arguments, format);
  int const length = vsnprintf (line, sizeof line, format, arguments);
  va_end (arguments);
  add_to_check (mark, (struct span){ line, length });
  fprintf (stream, "%s\n", line);
}

static void
put_layout (FILE *stream, struct save1_mark *mark, struct layout const *layout)
{
  struct grid const *grid = &layout->grid;
  char digits[MAX_SIDE / CELLS_PER_DIGIT];
  put_line (stream, mark, "layout");
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      int length = 0;
      for (int32_t left = 1; left <= grid->columns; left += CELLS_PER_DIGIT)
        {
          int value = 0;
          for (int32_t column = left; column < left + CELLS_PER_DIGIT;
               column++)
            value = 2 * value
                    + (column <= grid->columns
                       && layout_has_mine (layout,
                                           grid_cell (grid, row, column)));
          digits[length++] = hex_digits[value];
        }
      put_line (stream, mark, "%.*s", length, digits);
    }
}

/* Its length never changes.  */
static void
put_heading (FILE *stream, struct save1_mark const *mark)
{
  fprintf (stream, "mineswip save %d\ncheck %012ju %010ju\n", SAVE_VERSION,
           mark->lines, (uintmax_t) mark->checksum);
}

bool
save1_write (FILE *stream, struct match const *match, struct save1_mark *mark)
{
  struct grid const *grid = &match->game.view.grid;
  if (mark->lines == 0)
    {
      put_heading (stream, mark);
      put_line (stream, mark, "board %d %d %d %s %ju", grid->rows,
                grid->columns, match->game.view.mines,
                start_names[match->start], (uintmax_t) match->seed);
    }
  for (int bit = 0; trait_names[bit]; bit++)
    if ((match->traits & ~mark->traits) >> bit & 1)
      put_line (stream, mark, "option %s", trait_names[bit]);
  mark->traits = match->traits;
  if (match->dealt && !mark->dealt)
    put_layout (stream, mark, &match->game.layout);
  mark->dealt = match->dealt;

  for (; mark->moves < match->moves.length; mark->moves++)
    {
      struct move const move = match->moves.items[mark->moves];
      put_line (stream, mark, "%s %d %d", move_names[move.kind],
                ROW_COLUMN (grid, move.cell));
    }
  for (; mark->slips < match->slips.length; mark->slips++)
    {
      cell_id const cell = match->slips.items[mark->slips];
      put_line (stream, mark, "slip %d %d", ROW_COLUMN (grid, cell));
    }
  put_line (stream, mark, "time %jd", (intmax_t) match->milliseconds);

  if (fflush (stream) != 0 || ferror (stream)
      || fseek (stream, 0, SEEK_SET) != 0)
    return false;
  put_heading (stream, mark);
  return fflush (stream) == 0 && fseek (stream, 0, SEEK_END) == 0;
}

/* A save being read.  */
struct loading
{
  struct reader *reader;
  struct match *match;
  struct save1_mark seen;
  uint64_t lines; /* As many as the check line covers.  */
  struct span line;
};

static bool
read_version (struct reader *reader, uint64_t *version)
{
  struct span line;
  return reader_content (reader, MAX_LINE, &line)
         && scan_word (&line, "mineswip") && scan_word (&line, "save")
         && scan_number (&line, version) && scan_end (&line);
}

bool
save1_detect (struct reader *reader)
{
  uint64_t version;
  return read_version (reader, &version);
}

static bool
next_line (struct loading *loading)
{
  if (!reader_content (loading->reader, MAX_LINE, &loading->line))
    return reader_fail (loading->reader, _ ("the save is cut short"));
  add_to_check (&loading->seen, loading->line);
  return true;
}

static bool
read_board (struct loading *loading)
{
  struct span *line = &loading->line;
  struct match *match = loading->match;
  int32_t rows;
  int32_t columns;
  int32_t mines;
  int start;
  if (!(next_line (loading) && scan_word (line, "board")
        && scan_between (line, 1, MAX_SIDE, &rows)
        && scan_between (line, 1, MAX_SIDE, &columns)
        && scan_between (line, 0, rows * columns, &mines)
        && scan_choice (line, start_names, &start)
        && scan_number (line, &match->seed) && scan_end (line)))
    return false;
  struct grid const grid = grid_make (rows, columns);
  match->game = game_make (&grid, mines);
  match->start = start;
  return true;
}

static bool
read_layout_row (struct span line, struct layout *layout, int32_t row)
{
  struct grid const *grid = &layout->grid;
  if (line.length != (grid->columns + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT)
    return false;
  for (int32_t i = 0; i < line.length; i++)
    {
      char const *digit = memchr (hex_digits, line.text[i], sizeof hex_digits);
      if (!digit)
        return false;
      for (int32_t bit = 0; bit < CELLS_PER_DIGIT; bit++)
        if ((digit - hex_digits) >> bit & 1)
          {
            int32_t const column = (i + 1) * CELLS_PER_DIGIT - bit;
            if (column > grid->columns)
              return false;
            layout_toggle (layout, grid_cell (grid, row, column));
          }
    }
  return true;
}

static bool
read_layout (struct loading *loading)
{
  struct game *game = &loading->match->game;
  if (loading->match->dealt || !scan_end (&loading->line))
    return false;
  for (int32_t row = 1; row <= game->view.grid.rows; row++)
    if (!next_line (loading)
        || !read_layout_row (loading->line, &game->layout, row))
      return false;
  loading->match->dealt = true;
  return game->layout.mines == game->view.mines;
}

static bool
scan_cell (struct span *line, struct grid const *grid, cell_id *cell)
{
  int32_t row;
  int32_t column;
  if (!scan_between (line, 1, grid->rows, &row)
      || !scan_between (line, 1, grid->columns, &column))
    return false;
  *cell = grid_cell (grid, row, column);
  return scan_end (line);
}

/* Read one statement and carry it out.  A move goes through the rules, and
   must be valid and leave the game unfinished.  */
static bool
read_statement (struct loading *loading)
{
  struct match *match = loading->match;
  struct game *game = &match->game;
  struct span *line = &loading->line;
  int index;
  cell_id cell;
  uint64_t number;

  if (!next_line (loading))
    return false;
  if (scan_word (line, "layout"))
    return read_layout (loading);
  if (scan_choice (line, move_names, &index))
    {
      if (!scan_cell (line, &game->view.grid, &cell)
          || (index != MOVE_FLAG && !match->dealt)
          || game_check (game, (struct move){ index, cell }) != MOVE_VALID)
        return false;
      match_play (match, (struct move){ index, cell });
      return game->status == GAME_PLAYING;
    }
  if (scan_word (line, "slip"))
    {
      if (!scan_cell (line, &game->view.grid, &cell)
          || !layout_has_mine (&game->layout, cell))
        return false;
      VECTOR_PUSH (match->slips, cell);
      return true;
    }
  if (scan_word (line, "option"))
    {
      if (!scan_choice (line, trait_names, &index))
        return false;
      match->traits |= 1U << index;
      return scan_end (line);
    }
  if (!scan_word (line, "time") || !scan_number (line, &number)
      || number > INT64_MAX / 2)
    return false;
  match->milliseconds = (int64_t) number;
  return scan_end (line);
}

static bool
read_body (struct loading *loading, bool growing)
{
  struct reader *reader = loading->reader;
  struct span *line = &loading->line;
  uint64_t checksum;
  bool sound = next_line (loading) && scan_word (line, "check")
               && scan_number (line, &loading->lines)
               && scan_number (line, &checksum) && scan_end (line);
  loading->seen = (struct save1_mark){ 0 };
  sound = sound && read_board (loading);
  while (sound && loading->seen.lines < loading->lines)
    sound = read_statement (loading);

  if (!sound)
    return reader_fail (reader,
                        _ ("the save is damaged or cut short at this line"));
  if (loading->seen.lines != loading->lines
      || loading->seen.checksum != checksum)
    {
      reader->line = 0;
      return reader_fail (
          reader,
          _ ("the save is damaged or cut short: its checksum is wrong"));
    }
  if (!growing && reader_content (reader, MAX_LINE, line))
    return reader_fail (
        reader, _ ("the save is damaged: there is text after its end"));
  return !reader_failed (reader);
}

bool
save1_read (struct reader *reader, bool growing, struct match *match)
{
  uint64_t version;
  if (!read_version (reader, &version) || version == 0)
    return reader_fail (reader, _ ("this is not a saved game of mineswip"));
  if (version > SAVE_VERSION)
    return reader_fail (
        reader,
        _ ("this file has format version %ju, and needs a newer mineswip"),
        (uintmax_t) version);

  struct loading loading = { .reader = reader, .match = match };
  *match = (struct match){ 0 };
  if (read_body (&loading, growing))
    return true;
  match_release (match);
  return false;
}
