/* show-record FILE: print all that is read from a recorded game.  */

#include <config.h>

#include <stdlib.h>
#include <string.h>

#include "formats/record.h"

static void
show_board (struct layout const *layout)
{
  struct grid const *grid = &layout->grid;
  printf ("%d by %d, mines %d\n", grid->rows, grid->columns, layout->mines);
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      for (int32_t column = 1; column <= grid->columns; column++)
        putchar (layout_has_mine (layout, grid_cell (grid, row, column))
                     ? '*'
                     : '.');
      putchar ('\n');
    }
}

static void
show_moves (struct match const *match)
{
  static char const verbs[EVENT_KINDS]
      = { [EVENT_OPEN] = 'x', [EVENT_FLAG] = '?', [EVENT_CHORD] = 'c' };
  for (idx_t i = 0; i < match->events.length; i++)
    {
      struct event const *event = &match->events.items[i];
      if (verbs[event->kind])
        printf ("%jd %c %d %d\n", (intmax_t) event->milliseconds,
                verbs[event->kind],
                ROW_COLUMN (&match->game.view.grid, event->cell));
    }
}

static void
show (struct record const *record)
{
  static char const *const results[] = {
    [GAME_PLAYING] = "unfinished", [GAME_WON] = "won", [GAME_LOST] = "lost"
  };
  struct match const *match = &record->match;
  if (match->dealt)
    show_board (&match->game.layout);
  show_moves (match);
  printf ("%s after %jd ms, clicks %jd.\n", results[match->game.status],
          (intmax_t) match->milliseconds, (intmax_t) record->clicks);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    return EXIT_FAILURE;
  struct reader reader;
  struct record record;
  /* Show up any member that the reader leaves unset.  */
  memset (&record, 1, sizeof record);
  reader_open (&reader, argv[1]);
  if (record_read (&reader, &record))
    {
      record_warn (argv[1], &record.notes.cautions);
      show (&record);
      match_free (&record.match);
    }
  bool const failed = reader_report (&reader);
  reader_close (&reader);
  return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
