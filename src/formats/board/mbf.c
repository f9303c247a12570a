/* The binary board format MBF.  */

#include <config.h>

#include "formats/board/mbf.h"

#include <string.h>
#include <unistd.h>

#include "c-ctype.h"
#include "common/message.h"

enum
{
  HEADER_BYTES = 4
};

static int
mine_count (unsigned char const *bytes)
{
  return bytes[2] << 8 | bytes[3];
}

/* The first thing that is wrong with a file.  */
struct flaw
{
  enum
  {
    FLAW_NONE,
    FLAW_SHORT,
    FLAW_LENGTH,
    FLAW_SIDE,
    FLAW_OFF_BOARD,
    FLAW_TWICE
  } kind;
  int mine, row, column;
};

static struct flaw
place_mines (unsigned char const *bytes, struct layout *layout)
{
  for (int i = 0; i < mine_count (bytes); i++)
    {
      int const column = bytes[HEADER_BYTES + 2 * i] + 1;
      int const row = bytes[HEADER_BYTES + 2 * i + 1] + 1;
      if (!grid_contains (&layout->grid, row, column))
        return (struct flaw){ FLAW_OFF_BOARD, i + 1, row, column };
      cell_id const cell = grid_cell (&layout->grid, row, column);
      if (layout_has_mine (layout, cell))
        return (struct flaw){ FLAW_TWICE, i + 1, row, column };
      layout_toggle (layout, cell);
    }
  return (struct flaw){ .kind = FLAW_NONE };
}

/* Make a new *LAYOUT of FILE, unless that has a flaw.  */
static struct flaw
parse (struct span file, struct layout *layout)
{
  unsigned char const *bytes = (unsigned char const *) file.text;
  if (file.length < HEADER_BYTES)
    return (struct flaw){ .kind = FLAW_SHORT };
  if (file.length != HEADER_BYTES + 2 * mine_count (bytes))
    return (struct flaw){ .kind = FLAW_LENGTH, .mine = mine_count (bytes) };
  if (bytes[0] == 0 || bytes[1] == 0)
    return (struct flaw){ .kind = FLAW_SIDE };

  struct grid const grid = grid_make (bytes[1], bytes[0]);
  *layout = layout_make (&grid);
  struct flaw const flaw = place_mines (bytes, layout);
  if (flaw.kind != FLAW_NONE)
    layout_free (layout);
  return flaw;
}

bool
mbf_is_flawless (struct span file)
{
  struct layout layout;
  if (parse (file, &layout).kind != FLAW_NONE)
    return false;
  layout_free (&layout);
  return true;
}

static bool
is_binary (struct span start)
{
  if (source_is_wide (start))
    return false;
  for (idx_t i = 0; i < start.length; i++)
    if (start.text[i] == '\n' || start.text[i] == '\r')
      {
        if (i >= HEADER_BYTES - 1)
          break;
      }
    else if (c_iscntrl (start.text[i]) && start.text[i] != '\t')
      return true;
  return false;
}

static bool
begins_as_minefield (struct span start)
{
  return strspn (start.text, "*.0123456789 ,\t\r\n\xef\xbb\xbf")
         >= HEADER_BYTES;
}

/* MBF has no magic number.  A control character in what would be the first
   line nearly always gives it away.  Any other file counts as MBF only if it
   is flawless as that, which no minefield in text can be.  */
bool
mbf_detect (struct reader *reader)
{
  struct span const header = source_preview (&reader->source, HEADER_BYTES);
  if (is_binary (header))
    return true;
  /* Moves may follow a minefield on standard input; do not wait for them.  */
  bool const may_wait
      = reader->source.descriptor != STDIN_FILENO
        || !(isatty (STDIN_FILENO) || begins_as_minefield (header));
  return mbf_is_flawless (
      source_preview (&reader->source, may_wait ? SOURCE_SIZE : 0));
}

bool
mbf_read (struct reader *reader, struct layout *layout)
{
  struct flaw const flaw
      = parse (source_preview (&reader->source, SOURCE_SIZE), layout);
  source_discard (&reader->source);
  switch (flaw.kind)
    {
    case FLAW_SHORT:
      return reader_fail (reader,
                          _ ("this is not text, and too short for MBF"));
    case FLAW_LENGTH:
      return reader_fail (reader,
                          _ ("this is not text, and has the wrong length for "
                             "MBF: its count of mines, %d, needs %d bytes"),
                          flaw.mine, HEADER_BYTES + 2 * flaw.mine);
    case FLAW_SIDE:
      return reader_fail (reader,
                          _ ("each side of a board must be from 1 to %d"),
                          MBF_MAX_SIDE);
    case FLAW_OFF_BOARD:
      return reader_fail (reader,
                          _ ("mine %d of this MBF file, at row %d, column %d, "
                             "is off the board"),
                          flaw.mine, flaw.row, flaw.column);
    case FLAW_TWICE:
      return reader_fail (
          reader,
          _ ("this MBF file lists the mine at row %d, column %d twice"),
          flaw.row, flaw.column);
    case FLAW_NONE:
      break;
    }
  return true;
}

void
mbf_write (FILE *stream, struct layout const *layout)
{
  struct grid const *grid = &layout->grid;
  unsigned char const header[HEADER_BYTES]
      = { grid->columns, grid->rows, layout->mines >> 8,
          layout->mines & 0xff };
  fwrite (header, 1, sizeof header, stream);
  for (int32_t row = 1; row <= grid->rows; row++)
    for (int32_t column = 1; column <= grid->columns; column++)
      if (layout_has_mine (layout, grid_cell (grid, row, column)))
        {
          putc (column - 1, stream);
          putc (row - 1, stream);
        }
}
