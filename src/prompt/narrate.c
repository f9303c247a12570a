/* The board in sentences.  */

#include <config.h>

#include "prompt/narrate.h"

#include <stdlib.h>

#include "common/message.h"
#include "text/lines.h"
#include "text/list.h"

void
narrate_board (FILE *out, struct game const *game)
{
  struct view const *view = &game->view;
  say (out, _ ("Rows: %d.  Columns: %d.  Mines: %d.  Safe cells to open: %d."),
       view->grid.rows, view->grid.columns, view->mines,
       grid_area (&view->grid) - view->mines - game->opened);
}

static void
say_cell (FILE *out, struct view const *view, cell_id cell)
{
  enum face const face = view->faces[cell];
  if (face == FACE_HIDDEN)
    say (out, _ ("Row %d, column %d is hidden."),
         ROW_COLUMN (&view->grid, cell));
  else if (face == FACE_FLAG)
    say (out, _ ("Row %d, column %d has a flag."),
         ROW_COLUMN (&view->grid, cell));
  else if (face == FACE_MINE)
    say (out, _ ("Row %d, column %d is a mine."),
         ROW_COLUMN (&view->grid, cell));
  else if (face == FACE_BLANK)
    say (out, _ ("Row %d, column %d is blank."),
         ROW_COLUMN (&view->grid, cell));
  else
    say (out, _ ("Row %d, column %d shows %d."),
         ROW_COLUMN (&view->grid, cell), (int) face);
}

static void
count_change (struct changes *changes, cell_id cell)
{
  enum face const face = changes->view->faces[cell];
  bool told;
  if (face == FACE_BLANK)
    told = ++changes->blanks <= MAX_BLANKS_TOLD;
  else if (face_is_open (face))
    told = ++changes->numbers <= MAX_NUMBERS_TOLD;
  else
    told = ++changes->flags <= MAX_FLAGS_TOLD;
  if (told)
    changes->cells[changes->count++] = cell;
}

static void
note_change (void *context, cell_id cell)
{
  struct changes *changes = context;
  if (!changes->sweeping)
    count_change (changes, cell);
  else if (changes->view->faces[cell] != FACE_BLANK)
    VECTOR_PUSH (changes->swept, cell);
}

struct witness
narrate_witness (struct changes *changes)
{
  return (struct witness){ .changed = note_change, .context = changes };
}

/* Add to LIST that the columns from LEFT to RIGHT show FACE.  */
static void
list_run (struct list *list, enum face face, int32_t left, int32_t right)
{
  /* TRANSLATORS: These are items in the list that reads out a row.  */
  if (left < right && face == FACE_BLANK)
    list_add (list, _ ("columns %d to %d are blank"), left, right);
  else if (left < right)
    list_add (list, _ ("columns %d to %d are hidden"), left, right);
  else if (face == FACE_BLANK)
    list_add (list, _ ("column %d is blank"), left);
  else if (face == FACE_HIDDEN)
    list_add (list, _ ("column %d is hidden"), left);
  else if (face == FACE_FLAG)
    list_add (list, _ ("column %d has a flag"), left);
  else if (face == FACE_MINE)
    list_add (list, _ ("column %d is a mine"), left);
  else
    list_add (list, _ ("column %d shows %d"), left, (int) face);
}

/* Read out the COUNT CELLS, which are in order, a row to a sentence.  */
static void
say_rows (FILE *out, struct view const *view, cell_id const *cells, int count)
{
  struct grid const *grid = &view->grid;
  for (int i = 0; i < count;)
    {
      int32_t const row = grid_row (grid, cells[i]);
      struct buffer text;
      buffer_open (&text);
      struct list list = { .out = text.stream };
      while (i < count && grid_row (grid, cells[i]) == row)
        {
          cell_id const first = cells[i++];
          enum face const face = view->faces[first];
          while ((face == FACE_BLANK || face == FACE_HIDDEN) && i < count
                 && cells[i] == cells[i - 1] + 1
                 && view->faces[cells[i]] == face)
            i++;
          list_run (&list, face, grid_column (grid, first),
                    grid_column (grid, cells[i - 1]));
        }
      say_wrapped (out, _ ("Row %d: %s."), row, buffer_text (&text));
      buffer_close (&text);
    }
}

/* Blanks are told only if all can be, and never at the cost of a number.  */
static void
say_changes (FILE *out, struct changes *changes)
{
  bool const whole = changes->numbers <= MAX_NUMBERS_TOLD
                     && changes->flags <= MAX_FLAGS_TOLD;
  bool const blanks = whole && changes->blanks <= MAX_BLANKS_TOLD;
  int count = 0;
  for (int i = 0; i < changes->count; i++)
    if (blanks || changes->view->faces[changes->cells[i]] != FACE_BLANK)
      changes->cells[count++] = changes->cells[i];
  qsort (changes->cells, count, sizeof *changes->cells, grid_compare_cells);
  say_rows (out, changes->view, changes->cells, count);
  if (!whole)
    say (out,
         _ ("That is only a part of %d new numbers and %d new flags; l ROW "
            "reads a row."),
         changes->numbers, changes->flags);
}

/* UNCOVERED has several cells. */
static void
say_uncovered (FILE *out, struct uncovered uncovered)
{
  struct rectangle const bounds = uncovered.bounds;
  if (bounds.top == bounds.bottom)
    say (out, _ ("%d cells opened, in row %d, columns %d to %d."),
         uncovered.cells, bounds.top, bounds.left, bounds.right);
  else if (bounds.left == bounds.right)
    say (out, _ ("%d cells opened, in column %d, rows %d to %d."),
         uncovered.cells, bounds.left, bounds.top, bounds.bottom);
  else
    say (out, _ ("%d cells opened, in rows %d to %d and columns %d to %d."),
         uncovered.cells, bounds.top, bounds.bottom, bounds.left,
         bounds.right);
}

static bool
touches_unfinished (struct view const *view, cell_id cell)
{
  for (int i = 0; i < NEIGHBORS; i++)
    if (view_is_unfinished (view, cell + view->grid.step[i]))
      return true;
  return false;
}

void
narrate_frontier (FILE *out, struct view const *view, bool all_hidden)
{
  VECTOR (cell_id) cells = { 0 };
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if ((all_hidden && view->faces[cell] == FACE_HIDDEN)
        || (face_is_covered (view->faces[cell])
                ? touches_unfinished (view, cell)
                : view_is_unfinished (view, cell)))
      VECTOR_PUSH (cells, cell);
  say_rows (out, view, cells.items, (int) cells.length);
  free (cells.items);
}

/* Tell the numbers that are unfinished after a sweep, and their flags. */
static void
say_sweep (FILE *out, struct changes *changes, struct uncovered uncovered,
           bool won)
{
  struct view const *view = changes->view;
  int32_t flags = 0;
  for (idx_t i = 0; i < changes->swept.length; i++)
    {
      cell_id const cell = changes->swept.items[i];
      bool const flag = view->faces[cell] == FACE_FLAG;
      bool const matters = flag ? touches_unfinished (view, cell)
                                : view_is_unfinished (view, cell);
      flags += flag;
      if (matters && !won)
        count_change (changes, cell);
    }
  say (out, _ ("Cells opened: %d.  Flags set: %d."), uncovered.cells, flags);
  if (changes->count == 0)
    return;
  say (out, _ ("What is new where cells are still hidden:"));
  say_changes (out, changes);
}

/* Tell all that a plain move of KIND on CELL did. */
static void
say_plain_move (FILE *out, struct changes *changes, enum event_kind kind,
                cell_id cell, struct uncovered uncovered)
{
  struct view const *view = changes->view;
  if (kind == EVENT_FLAG && view->faces[cell] == FACE_HIDDEN)
    say (out, _ ("The flag at row %d, column %d is taken off."),
         ROW_COLUMN (&view->grid, cell));
  else if (changes->count == 0)
    say (out, _ ("Nothing was left to open there."));
  else if (changes->count == 1 || kind == EVENT_OPEN)
    say_cell (out, view, changes->cells[0]);

  if (uncovered.cells > 1)
    say_uncovered (out, uncovered);
  if (changes->count > 1)
    say_changes (out, changes);
}

void
narrate_move (FILE *out, struct game const *game, struct changes *changes,
              enum event_kind kind, cell_id cell, struct uncovered uncovered)
{
  if (changes->sweeping && kind == EVENT_OPEN)
    say_cell (out, changes->view, cell);
  if (!changes->sweeping)
    say_plain_move (out, changes, kind, cell, uncovered);
  else if (kind != EVENT_OPEN || uncovered.cells > 1
           || changes->swept.length > 1)
    say_sweep (out, changes, uncovered, game->status == GAME_WON);
  if (uncovered.flags > 0)
    say (out,
         ngettext ("%d flag stood on what opened, and is gone.",
                   "%d flags stood on what opened, and are gone.",
                   uncovered.flags),
         uncovered.flags);
}

void
narrate_remainder (FILE *out, struct game const *game)
{
  struct view const *view = &game->view;
  int32_t const hidden = game_hidden (game);
  if (hidden == 0 || hidden > MAX_HIDDEN_TOLD || game->status != GAME_PLAYING)
    return;
  cell_id cells[MAX_HIDDEN_TOLD];
  int count = 0;
  for (cell_id cell = 0; count < hidden; cell++)
    if (view->faces[cell] == FACE_HIDDEN)
      cells[count++] = cell;
  say (out, _ ("Only these cells are still hidden:"));
  say_rows (out, view, cells, count);
}

void
narrate_row (FILE *out, struct view const *view, int32_t row)
{
  cell_id cells[MAX_SIDE];
  for (int32_t i = 0; i < view->grid.columns; i++)
    cells[i] = grid_cell (&view->grid, row, i + 1);
  say_rows (out, view, cells, view->grid.columns);
}

static char const *
face_word (enum face face)
{
  static char const digits[][2]
      = { "0", "1", "2", "3", "4", "5", "6", "7", "8" };
  /* TRANSLATORS: This and the next four name what a neighboring cell shows,
     in a list that a screen reader speaks.  */
  if (face == FACE_BLANK)
    return _ ("blank");
  if (face == FACE_FLAG)
    return _ ("flag");
  if (face == FACE_MINE)
    return _ ("mine");
  if (face == FACE_BORDER)
    return _ ("edge");
  return face_is_open (face) ? digits[face] : _ ("hidden");
}

void
narrate_look (FILE *out, struct view const *view, cell_id cell)
{
  char const *words[NEIGHBORS];
  for (int i = 0; i < NEIGHBORS; i++)
    words[i] = face_word (view->faces[cell + view->grid.step[i]]);

  say_cell (out, view, cell);
  if (grid_row (&view->grid, cell) > 1)
    say (out, _ ("Above, from the left: %s, %s, %s."), words[0], words[1],
         words[2]);
  say (out, _ ("Left: %s.  Right: %s."), words[3], words[4]);
  if (grid_row (&view->grid, cell) < view->grid.rows)
    say (out, _ ("Below, from the left: %s, %s, %s."), words[5], words[6],
         words[7]);
}
