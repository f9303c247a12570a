/* --autoplay: the solver plays, and this reports how it did.  */

#include <config.h>

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/clock.h"
#include "common/message.h"
#include "error.h"
#include "modes/crew.h"
#include "nproc.h"
#include "setup/setup.h"
#include "text/advice.h"
#include "text/progress.h"
#include "text/render.h"

enum
{
  OUTCOMES_AT_ONCE = 4096
};

struct run
{
  struct settings const *settings;
  struct match match;
  struct assignment assignment;
  struct progress progress;
  uint64_t games, wins;
  double guesses;
};

static volatile sig_atomic_t interrupted;

static void
note_interrupt (MAYBE_UNUSED int signal_number)
{
  interrupted = true;
}

/* Catch one interrupt, unless the caller chose to ignore them.  */
static void
catch_interrupt (void)
{
  struct sigaction action;
  if (sigaction (SIGINT, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
    return;
  action.sa_handler = note_interrupt;
  action.sa_flags = SA_RESTART;
  sigaction (SIGINT, &action, NULL);
}

static void
count_outcome (struct run *run, struct outcome outcome)
{
  uint64_t const seed = run->assignment.seed + run->games;
  if (outcome.deal != DEAL_DONE)
    {
      progress_erase (&run->progress);
      run->match.seed = seed;
      setup_refuse (&run->match, run->assignment.first, outcome.deal);
    }
  if (run->settings->format == FORMAT_TSV)
    printf ("%ju\t%s\t%d\n", (uintmax_t) seed, outcome.won ? "won" : "lost",
            outcome.guesses);
  run->games++;
  run->wins += outcome.won;
  run->guesses += outcome.guesses;
}

/* The interval is Wilson's, which holds for few games and extreme rates too.
 */
static void
print_figures (struct run const *run)
{
  double const z = 1.959964;
  double const games = (double) run->games;
  printf (_ ("Games: %ju\nWins: %ju\n"), (uintmax_t) run->games,
          (uintmax_t) run->wins);
  if (run->games == 0)
    return;

  clock_t const ticks = clock ();
  double const rate = (double) run->wins / games;
  double const middle = ((double) run->wins + z * z / 2) / (games + z * z);
  double const reach
      = z * sqrt (games * rate * (1 - rate) + z * z / 4) / (games + z * z);
  printf (_ ("Win rate: %.2f%% (95%% interval: %.2f%% to %.2f%%)\n"),
          100 * rate, 100 * fmax (0, middle - reach),
          100 * fmin (1, middle + reach));
  printf (_ ("Guesses: %.2f a game\n"), run->guesses / games);
  printf (_ ("Time: %.2f s (%.3f ms of processor time a game)\n"),
          (double) (clock_milliseconds () - run->progress.started) / 1000,
          1000.0 * (double) ticks / CLOCKS_PER_SEC / games);
  if (!run->assignment.layout)
    printf (_ ("First seed: %ju\n"), (uintmax_t) run->assignment.seed);
}

static void
show_move (struct grid const *grid, cell_id cell, double risk)
{
  if (risk > 0)
    printf (_ ("x %d %d  (a guess, with a %.1f%% chance of a mine)\n"),
            ROW_COLUMN (grid, cell), advice_percent (risk));
  else
    printf ("x %d %d\n", ROW_COLUMN (grid, cell));
}

static void
play_aloud (struct run *run, struct robot *robot)
{
  struct game *game = &run->match.game;
  robot->announce = show_move;
  count_outcome (run, crew_play_one (&run->assignment, 0, robot, game));
  game_expose (game);
  putchar ('\n');
  render_frame (stdout, &game->view, &(struct style){ 0 });
  putchar ('\n');
}

static void
play_many (struct run *run)
{
  int32_t const jobs = run->settings->jobs;
  catch_interrupt ();
  struct crew *crew
      = crew_start (&run->assignment,
                    jobs ? jobs : (int32_t) num_processors (NPROC_CURRENT));
  if (!crew)
    error (EXIT_FAILURE, errno, _ ("cannot start a thread"));

  while (run->games < run->assignment.games && !interrupted)
    {
      struct outcome outcomes[OUTCOMES_AT_ONCE];
      int32_t const count = crew_collect (crew, outcomes, OUTCOMES_AT_ONCE);
      for (int32_t i = 0; i < count; i++)
        count_outcome (run, outcomes[i]);
      flush_output ();
      progress_update (&run->progress, run->games);
    }
  progress_erase (&run->progress);
  /* After an interrupt, do not wait for games that may be long.  */
  if (!interrupted)
    crew_stop (crew);
}

int
autoplay_run (struct settings const *settings)
{
  struct run run
      = { .settings = settings, .match = setup_match (settings, NULL) };
  struct game const *game = &run.match.game;
  if (grid_area (&game->view.grid) > SOLVER_MAX_CELLS)
    setup_refuse (&run.match, NO_CELL, DEAL_TOO_LARGE);

  cell_id first = setup_first_cell (settings, &game->view.grid);
  struct robot robot = robot_make ();
  if (first == NO_CELL)
    first = robot_first_cell (&robot, &game->view, settings->start,
                              settings->effort);
  run.assignment = (struct assignment){
    &game->view,      run.match.dealt ? &game->layout : NULL,
    settings->start,  first,
    settings->effort, run.match.dealt ? 0 : run.match.seed,
    settings->count
  };
  run.progress
      = progress_start (settings->count, settings->format == FORMAT_TSV);

  if (settings->count == 1 && settings->format == FORMAT_TEXT)
    play_aloud (&run, &robot);
  else
    play_many (&run);
  if (settings->format == FORMAT_TEXT)
    print_figures (&run);
  if (interrupted)
    {
      /* Die of the signal, so that a calling script stops too.  */
      flush_output ();
      signal (SIGINT, SIG_DFL);
      raise (SIGINT);
    }
  robot_free (&robot);
  match_free (&run.match);
  return EXIT_SUCCESS;
}
