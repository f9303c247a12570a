/* tips GAMES: follow the tips through so many no-guess expert games.  Print
   the processor time of a tip, from solving to wording, in milliseconds: the
   median, the 99th percentile and the most.  */

#include <config.h>

#include <stdlib.h>
#include <time.h>

#include "board/vector.h"
#include "common/buffer.h"
#include "deal/deal.h"
#include "sort.h"
#include "text/proof/tip.h"

/* As at the prompt, each tip has a new solver.  */
static struct move
take_tip (struct view const *view, cell_id last)
{
  struct buffer text;
  struct solver *solver = solver_new ();
  buffer_open (&text);
  struct solved const solved = { view, solver, solver_solve (solver, view) };
  struct tip tip;
  tip_find (&tip, &solved, last, EFFORT_BEST, SCOPE_ALL);
  struct diagram diagram = { .view = view, .lettered = true };
  tip_say (text.stream, &diagram, &solved, &tip);
  cell_id const cell = diagram.subject;
  diagram_clear (&diagram);
  struct move const move
      = { solver_chance (solver, cell).mine ? MOVE_FLAG : MOVE_OPEN, cell };
  buffer_close (&text);
  solver_free (solver);
  return move;
}

int
main (int argc, char **argv)
{
  long const games = argc == 2 ? strtol (argv[1], NULL, 10) : 0;
  if (games < 1)
    {
      fputs ("Usage: tips GAMES\n", stderr);
      return EXIT_FAILURE;
    }

  struct grid const grid = grid_make (16, 30);
  struct game game = game_make (&grid, 99);
  VECTOR (double) times = { 0 };
  for (long seed = 0; seed < games; seed++)
    {
      struct move move = { MOVE_OPEN, grid_center (&grid) };
      game_restart (&game);
      deal_layout (&game, START_NO_GUESS, move.cell, seed);
      for (game_play (&game, move); game.status == GAME_PLAYING;
           game_play (&game, move))
        {
          clock_t const start = clock ();
          move = take_tip (&game.view, move.cell);
          VECTOR_PUSH (times,
                       1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
        }
    }
  if (times.length > 0)
    {
      sort_ascending (times.items, times.length);
      printf ("%.4f %.4f %.4f\n", times.items[times.length / 2],
              times.items[times.length * 99 / 100],
              times.items[times.length - 1]);
    }
  free (times.items);
  game_free (&game);
  return 0;
}
