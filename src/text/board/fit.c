/* Fitting a board and its text on the screen.  */

#include <config.h>

#include "text/board/fit.h"

#include <string.h>

#include "common/message.h"
#include "mbswidth.h"
#include "minmax.h"
#include "text/board/excerpt.h"
#include "text/board/render.h"
#include "text/lines.h"
#include "text/terminal.h"

enum
{
  /* Fewer rows than this are not worth drawing, unless they have marks.  */
  MIN_ROWS = 3,
  /* Sentences go beside a picture only if they get so many columns.  */
  MIN_TEXT_WIDTH = 44
};

/* The lines and columns of the terminal that are still free.  */
struct room
{
  int32_t lines, columns;
};

/* The lines that TEXT takes of ROOM.  */
static int32_t
lines_of (char const *text, struct room room)
{
  int32_t lines = 0;
  for (char const *end; (end = strchr (text, '\n')); text = end + 1)
    {
      /* A long line is folded.  One with color belongs to a picture. */
      int const width = mbsnwidth (text, end - text, MBSW_REJECT_UNPRINTABLE);
      lines += 1 + MAX (0, width - 1) / room.columns;
    }
  return lines;
}

static bool
has_marks (struct page const *page)
{
  return page->style.diagram && page->style.diagram->marks.length > 0;
}

/* The first of COUNT places out of TOTAL, as nearly centered on those from
   FIRST to LAST as can be.  */
static int32_t
centered (int32_t first, int32_t last, int32_t count, int32_t total)
{
  return MAX (1, MIN ((first + last - count + 2) / 2, total - count + 1));
}

/* Store in *AREA as much of PAGE's board as ROOM holds, around all that PAGE
   speaks of.  Return false if that is too much.  */
static bool
find_area (struct rectangle *area, struct page const *page, struct room room)
{
  struct grid const *grid = &page->view->grid;
  struct rectangle const core
      = has_marks (page)         ? excerpt_area (grid, page->style.diagram)
        : page->focus != NO_CELL ? rectangle_around (grid, page->focus, 0)
                                 : grid->shown;
  int32_t const rows
      = MIN (grid->rows,
             room.lines - render_label_height (grid->columns, &page->style));
  int32_t const columns
      = MIN (grid->columns, render_excerpt_columns (grid, room.columns));
  area->top = centered (core.top, core.bottom, rows, grid->rows);
  area->bottom = area->top + rows - 1;
  area->left = centered (core.left, core.right, columns, grid->columns);
  area->right = area->left + columns - 1;
  return rectangle_rows (core) <= rows && rectangle_columns (core) <= columns
         && (has_marks (page) || rows >= MIN (MIN_ROWS, grid->rows));
}

/* Draw as much of PAGE's board as ROOM holds.  If that lacks some of what PAGE
   speaks of, draw just the parts that have it, whatever room they take.  */
static void
draw_part (FILE *out, struct page page, struct room room)
{
  struct grid const *grid = &page.view->grid;
  struct rectangle area;
  page.style.ruler = true;
  bool const found = find_area (&area, &page, room);
  bool const whole = found && rectangle_is_whole (area, grid);
  page.style.legend
      = grid->rows >= LEGEND_ROWS
        && render_frame_width (page.view, &page.style) <= room.columns;
  /* --analyze must be able to tell a whole board from a part.  */
  page.style.framed = whole && !page.style.legend;

  /* A part gives up a line to say that it is one, if it can spare that.  */
  struct rectangle smaller;
  room.lines--;
  bool const spares = !whole && find_area (&smaller, &page, room);
  if (found)
    render_excerpt (out, page.view, &page.style, spares ? smaller : area);
  else if (has_marks (&page))
    excerpt_draw (out, page.view, page.style.diagram, page.style.color);
  if (page.redraws && (spares || (!found && !has_marks (&page))))
    say (out, _ ("(Press Enter to see the whole board.)"));
}

/* Draw what fits in ROOM of PAGE's board, under an empty line.  That may
   scroll away, but not push a preface off the screen.  */
static void
draw_board (FILE *out, struct page page, struct room room)
{
  /* The labels must show the numbers that the sentences use.  */
  page.style.ruler |= has_marks (&page);
  int32_t const height = render_frame_height (&page.view->grid, &page.style);
  if (!*page.preface || height < room.lines)
    {
      putc ('\n', out);
      room.lines -= *page.preface != '\0';
    }
  if (height <= room.lines
      && render_frame_width (page.view, &page.style) <= room.columns)
    render_frame (out, page.view, &page.style);
  else if (page.backdrop == BACKDROP_EXCERPT)
    draw_part (out, page, room);
}

/* Print what the TERMINAL has room for of PAGE's board, and return whether its
   details have room too.  */
static bool
fit_board (struct page page, struct terminal terminal)
{
  struct room room = { terminal.rows - 1, terminal.columns };
  room.lines -= lines_of (page.preface, room) + lines_of (page.messages, room)
                + lines_of (page.closing, room);
  int32_t const lines = room.lines;
  room.lines -= lines_of (page.details, room);

  struct buffer board;
  buffer_open (&board);
  draw_board (board.stream, page, room);
  char const *text = buffer_text (&board);
  bool const fits = !*page.details
                    || lines_of (text + (*text == '\n'), room) <= room.lines;
  if (fits)
    fputs (text, stdout);
  else
    {
      page.style.diagram = NULL;
      if (page.focus == NO_CELL)
        page.focus = page.style.blast;
      draw_board (stdout, page, (struct room){ lines - 1, room.columns });
    }
  buffer_close (&board);
  return fits;
}

void
fit_page (struct page page)
{
  bool const flexible = page.view && page.backdrop > BACKDROP_ASKED;
  struct terminal const terminal
      = flexible ? terminal_measure () : (struct terminal){ 0 };
  bool detailed = true;
  if (*page.preface)
    printf ("\n%s", page.preface);
  if (terminal.present)
    detailed = fit_board (page, terminal);
  else if (page.view)
    {
      putchar ('\n');
      render_frame (stdout, page.view, &page.style);
    }
  fputs (page.messages, stdout);
  if (detailed)
    fputs (page.details, stdout);
  else
    say (stdout, _ ("The explanation is too long for this screen."));
  fputs (page.closing, stdout);
}

void
fit_picture (FILE *out, struct diagram const *diagram, char const *text)
{
  struct buffer blocks[2];
  struct buffer under;
  buffer_open (&blocks[0]);
  buffer_open (&blocks[1]);
  buffer_open (&under);
  excerpt_draw (blocks[0].stream, diagram->view, diagram, diagram->color);
  int const width = SCREEN_WIDTH - say_block_width (&blocks[0]) - BLOCK_GAP;
  say_paragraphs (blocks[1].stream, text, MAX (width, MIN_TEXT_WIDTH));
  fputs (buffer_text (&blocks[0]), under.stream);
  say_paragraphs (under.stream, text, SCREEN_WIDTH);

  /* Sentences go beside a picture if they use its marks and save lines.  */
  if (diagram->lettered && width >= MIN_TEXT_WIDTH
      && MAX (buffer_lines (&blocks[0]), buffer_lines (&blocks[1]))
             < buffer_lines (&under))
    say_side_by_side (out, blocks, 2);
  else
    fputs (buffer_text (&under), out);
  buffer_close (&under);
  buffer_close (&blocks[1]);
  buffer_close (&blocks[0]);
}
