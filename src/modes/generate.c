/* --generate: writing random boards.  */

#include <config.h>

#include "modes/modes.h"

#include <stdlib.h>
#include <unistd.h>

#include "common/message.h"
#include "common/progress.h"
#include "error.h"
#include "fields/assorted.h"
#include "fields/minefield.h"
#include "formats/board/mbf.h"
#include "setup/setup.h"

int
generate_run (struct settings const *settings)
{
  bool const binary = settings->format == FORMAT_MBF;
  if (binary
      && (settings->rows > MBF_MAX_SIDE || settings->columns > MBF_MAX_SIDE))
    error (EXIT_FAILURE, 0,
           _ ("the board is too large for MBF, in which a side is at most %d"),
           MBF_MAX_SIDE);
  if (binary && isatty (STDOUT_FILENO))
    error (EXIT_FAILURE, 0,
           _ ("MBF is binary; send it to a file, not to the terminal"));

  struct match match = setup_match (settings, NULL);
  struct grid const *grid = &match.game.view.grid;
  cell_id const first = settings->first_row ? setup_first_cell (settings, grid)
                                            : grid_center (grid);

  struct progress progress = progress_start (settings->count, true);
  for (uint64_t done = 0; done < settings->count; done++, match.seed++)
    {
      progress_update (&progress, done);
      enum deal_result result = DEAL_DONE;
      if (settings->assorted)
        {
          layout_free (&match.game.layout);
          match.game.layout = assorted_field (grid, match.seed);
        }
      else
        result = deal_layout (&match.game, match.start, first, match.seed);
      if (result != DEAL_DONE)
        {
          progress_erase (&progress);
          setup_refuse (&match, first, result);
        }
      (binary ? mbf_write : minefield_write) (stdout, &match.game.layout);
      if (ferror (stdout))
        flush_output ();
    }
  progress_erase (&progress);
  if (!binary)
    puts ("0 0");
  match_free (&match);
  return EXIT_SUCCESS;
}
