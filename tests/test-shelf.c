/* The latest unfinished game is told even when moves follow within a tick.  */

#include <config.h>

#include <string.h>
#include <unistd.h>

#include "check.h"
#include "store/autosave.h"
#include "store/shelf.h"

int
main (void)
{
  char name[] = "shelf-XXXXXX";
  CHECK (mkdtemp (name) && chdir (name) == 0);
  char *directory = realpath (".", NULL);
  CHECK (directory && setenv ("XDG_STATE_HOME", directory, true) == 0);

  struct grid const grid = grid_make (2, 2);
  struct match match = { .game = game_make (&grid, 1) };
  struct autosave games[2] = { 0 };
  for (int i = 0; i < 40; i++)
    {
      autosave_update (&games[i % 2], &match, &(struct display){ 0 });
      struct shelf shelf = shelf_list ();
      CHECK (shelf.list.length > 0);
      /* Some file systems keep only whole seconds.  */
      CHECK (shelf.list.items->written.tv_nsec == 0
             || strcmp (shelf.list.items->name, games[i % 2].name) == 0);
      shelf_free (&shelf);
    }

  for (int i = 0; i < 2; i++)
    {
      CHECK (unlink (games[i].name) == 0);
      autosave_close (&games[i]);
    }
  CHECK (rmdir (PACKAGE) == 0 && rmdir (directory) == 0);
  match_free (&match);
  free (directory);
  return 0;
}
