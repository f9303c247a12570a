/* Writing saves.  */

#include <config.h>

#include <stdarg.h>

#include "formats/save/own-file.h"
#include "formats/save/save-words.h"
#include "inttostr.h"

ATTRIBUTE_FORMAT ((printf, 3, 4))
static void
put_line (FILE *stream, struct save_mark *mark, char const *format, ...)
{
  char line[MAX_LINE];
  va_list arguments;
  va_start (arguments, format);
  int const length = vsnprintf (line, sizeof line, format, arguments);
  va_end (arguments);
  save_add_to_check (mark, (struct span){ line, length });
  fprintf (stream, "%s\n", line);
}

static void
put_layout (FILE *stream, struct save_mark *mark, struct layout const *layout)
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
          digits[length++] = save_digits[value];
        }
      put_line (stream, mark, "%.*s", length, digits);
    }
}

/* Its length never changes.  */
static void
put_heading (FILE *stream, struct save_mark const *mark)
{
  fprintf (stream, "mineswip save %d\ncheck %012ju %010ju\n", SAVE_VERSION,
           mark->lines, (uintmax_t) mark->checksum);
}

static void
put_preamble (FILE *stream, struct save_mark *mark, struct match const *match,
              struct display const *display)
{
  struct view const *view = &match->game.view;
  put_heading (stream, mark);
  put_line (stream, mark, "board %d %d %d %s %ju", view->grid.rows,
            view->grid.columns, view->mines,
            own_file_start_names[match->start], (uintmax_t) match->seed);
  for (int i = 0; i < PREFERENCES; i++)
    if (display->prefers[i])
      put_line (stream, mark, "display %s", save_preference_names[i]);
}

static void
put_event (FILE *stream, struct save_mark *mark, struct grid const *grid,
           struct event event)
{
  char digits[INT_BUFSIZE_BOUND (intmax_t)];
  char const *name = save_event_names[event.kind];
  char const *time = event.milliseconds == NO_TIME
                         ? "-"
                         : imaxtostr (event.milliseconds, digits);
  if (event_has_cell (event.kind))
    put_line (stream, mark, "%s %d %d %s", name, ROW_COLUMN (grid, event.cell),
              time);
  else if (event.kind == EVENT_RULE)
    put_line (stream, mark, "%s %s %s", name, save_rule_names[event.rule],
              time);
  else
    put_line (stream, mark, "%s %s", name, time);
}

bool
save_write (FILE *stream, struct match const *match,
            struct display const *display, struct save_mark *mark)
{
  if (mark->lines == 0)
    put_preamble (stream, mark, match, display);
  for (int i = 0; i < PASTS; i++)
    if (match->past[i] && !mark->past[i])
      {
        put_line (stream, mark, "past %s", save_past_names[i]);
        mark->past[i] = true;
      }
  if (match->dealt && !mark->dealt)
    {
      put_layout (stream, mark, &match->game.layout);
      mark->layout_changes = match->layout_changes;
    }
  mark->dealt = match->dealt;
  for (; mark->events < match->events.length; mark->events++)
    put_event (stream, mark, &match->game.view.grid,
               match->events.items[mark->events]);
  put_line (stream, mark, "time %jd", (intmax_t) match->milliseconds);
  if (match->game.status != GAME_PLAYING)
    put_line (stream, mark, "finished %jd", (intmax_t) match->finished_at);

  if (fflush (stream) != 0 || ferror (stream)
      || fseek (stream, 0, SEEK_SET) != 0)
    return false;
  put_heading (stream, mark);
  return fflush (stream) == 0 && fseek (stream, 0, SEEK_END) == 0;
}
