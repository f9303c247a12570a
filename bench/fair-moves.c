/* fair-moves GAMES MINES: play so many games of 16 by 30 soundly, under fair
   play.  Print the processor time of a move in milliseconds: the 99th
   percentile of all, that of the guesses alone, and the most.  Then print the
   number of moves, of guesses, and of guesses that were past the budget.  */

#include <config.h>

#include <stdio.h>
#include <time.h>

#include "judge/judge.h"
#include "solver/solver.h"
#include "sort.h"

struct times
{
  VECTOR (double) list;
};

struct figures
{
  struct times moves, guesses;
  idx_t unjudged;
};

static void
open_cell (struct judge *judge, cell_id cell, struct figures *figures)
{
  struct judgement judgement;
  clock_t const start = clock ();
  judge_apply (judge, (struct event){ EVENT_OPEN, { cell }, 0 }, NULL,
               &judgement);
  double const time = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
  VECTOR_PUSH (figures->moves.list, time);
  if (judgement.grade > GRADE_SAFE)
    VECTOR_PUSH (figures->guesses.list, time);
  figures->unjudged += judgement.unjudged;
}

static void
play (struct match *match, struct solver *solver, struct figures *figures)
{
  struct view const *view = &match->game.view;
  struct judge *judge = judge_new (match, DETAIL_GRADES);
  judge_enforce (judge);
  while (match->game.status == GAME_PLAYING)
    {
      solver_solve (solver, view);
      if (!solver_has_safe_cell (solver))
        open_cell (judge, solver_guess (solver, EFFORT_FAST), figures);
      else
        for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
          if (face_is_covered (view->faces[cell])
              && solver_chance (solver, cell).safe)
            open_cell (judge, cell, figures);
    }
  judge_free (judge);
}

static double
percentile (struct times *times, int percent)
{
  if (times->list.length == 0)
    return 0;
  sort_ascending (times->list.items, times->list.length);
  return times->list.items[(times->list.length - 1) * percent / 100];
}

int
main (int argc, char **argv)
{
  struct grid const grid = grid_make (16, 30);
  long const games = argc == 3 ? strtol (argv[1], NULL, 10) : 0;
  long const mines = argc == 3 ? strtol (argv[2], NULL, 10) : 0;
  if (games < 1 || mines < 1 || mines >= grid_area (&grid))
    {
      fputs ("Usage: fair-moves GAMES MINES\n", stderr);
      return EXIT_FAILURE;
    }

  struct solver *solver = solver_new ();
  struct figures figures = { 0 };
  for (long seed = 0; seed < games; seed++)
    {
      struct rng rng = rng_make (seed);
      struct match match = { .game = game_make (&grid, (int32_t) mines),
                             .seed = seed,
                             .dealt = true };
      layout_scatter (&match.game.layout, (int32_t) mines, START_ANY, NO_CELL,
                      &rng);
      match_adopt (&match, (bool[RULES]){ [RULE_FAIR] = true });
      play (&match, solver, &figures);
      match_free (&match);
    }
  printf ("%.4f %.4f %.4f %td %td %td\n", percentile (&figures.moves, 99),
          percentile (&figures.guesses, 99), percentile (&figures.moves, 100),
          figures.moves.list.length, figures.guesses.list.length,
          figures.unjudged);
  free (figures.moves.list.items);
  free (figures.guesses.list.items);
  solver_free (solver);
  return 0;
}
