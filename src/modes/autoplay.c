/* --autoplay: the solver plays, and this reports how it did.  */

#include <config.h>

#include "modes/modes.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/clock.h"
#include "common/message.h"
#include "common/pool.h"
#include "common/progress.h"
#include "deal/fair.h"
#include "error.h"
#include "formats/board/boards.h"
#include "judge/judge.h"
#include "minmax.h"
#include "player/player.h"
#include "setup/setup.h"
#include "stats/trend.h"
#include "text/board/render.h"
#include "text/report/tsv.h"
#include "text/risk.h"

enum
{
  OUTCOMES_AT_ONCE = 4096,
  /* A batch has about this many cells in all, and at most MAX_BATCH games.  */
  BATCH_CELLS = 2048,
  MAX_BATCH = 128
};

/* A board from a file, and the cell to begin at.  */
struct given_board
{
  struct layout layout;
  cell_id first;
};

struct outcome
{
  enum deal_result deal;
  bool won;
  int32_t guesses;  /* Including the first cell, if that could be a mine.  */
  int32_t unjudged; /* Those that fair play left to chance.  */
};

struct run
{
  struct settings const *settings;
  /* Unless there are BOARDS, game I, from 0, is like MATCH, but dealt from its
     seed plus I.  It begins at FIRST.  */
  struct match match;
  cell_id first;
  bool aloud; /* Whether the moves are shown.  */
  VECTOR (struct given_board) boards;
  struct progress progress;
  uint64_t games, wins, unjudged;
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
  uint64_t const seed = run->match.seed + run->games;
  if (outcome.deal != DEAL_DONE)
    {
      progress_erase (&run->progress);
      struct match failed = run->match;
      failed.seed = seed;
      setup_refuse (&failed, run->first, outcome.deal);
    }
  if (run->settings->format == FORMAT_TSV)
    tsv_autoplay (stdout, seed, outcome.won, outcome.guesses);
  run->games++;
  run->wins += outcome.won;
  run->guesses += outcome.guesses;
  run->unjudged += outcome.unjudged;
}

static void
print_figures (struct run const *run)
{
  double const games = (double) run->games;
  printf (_ ("Games: %ju\nWins: %ju\n"), (uintmax_t) run->games,
          (uintmax_t) run->wins);
  if (run->games == 0)
    return;

  clock_t const ticks = clock ();
  double const rate = (double) run->wins / games;
  struct interval const interval = wilson_interval ((double) run->wins, games);
  printf (_ ("Win rate: %.2f%% (95%% interval: %.2f%% to %.2f%%)\n"),
          100 * rate, 100 * interval.low, 100 * interval.high);
  printf (_ ("Guesses: %.2f a game\n"), run->guesses / games);
  if (run->settings->rules[RULE_FAIR])
    printf (_ ("Guesses left to chance, past the work budget: %ju\n"),
            (uintmax_t) run->unjudged);
  printf (_ ("Time: %.2f s (%.3f ms of processor time a game)\n"),
          (double) (clock_milliseconds () - run->progress.started) / 1000,
          1000.0 * (double) ticks / CLOCKS_PER_SEC / games);
  if (run->boards.length == 0)
    printf (_ ("First seed: %ju\n"), (uintmax_t) run->match.seed);
}

static void
show_move (struct grid const *grid, cell_id cell, double risk)
{
  if (risk > 0)
    printf (_ ("x %d %d  (a guess, with a risk of %.1f%%)\n"),
            ROW_COLUMN (grid, cell), risk_percent (risk));
  else
    printf ("x %d %d\n", ROW_COLUMN (grid, cell));
}

/* What one thread plays with.  */
struct seat
{
  struct run const *run;
  struct player player;
  /* The player needs only its layout.  Its moves are made too if they are to
     be shown, or to pass the JUDGE of fair play.  */
  struct match match;
  struct judge *judge;
  int32_t unjudged;
};

static void
follow_move (void *context, cell_id cell, double risk)
{
  struct seat *seat = context;
  struct view const *view = &seat->match.game.view;
  struct event const event = { EVENT_OPEN, { cell }, NO_TIME };
  if (face_is_open (view->faces[cell]))
    return;
  if (seat->run->aloud)
    show_move (&view->grid, cell, risk);

  struct judgement judgement = { 0 };
  if (seat->judge)
    judge_apply (seat->judge, event, NULL, &judgement);
  else
    match_apply (&seat->match, event, NULL);
  seat->unjudged += risk > 0 && judgement.unjudged;
}

static void *
take_seat (void const *context)
{
  struct run const *run = context;
  struct view const *view = &run->match.game.view;
  struct seat *seat = xmalloc (sizeof *seat);
  *seat
      = (struct seat){ .run = run,
                       .player.context = seat,
                       .match = { .game = game_make (&view->grid, view->mines),
                                  .start = run->match.start,
                                  .dealt = true } };
  if (run->aloud || run->settings->rules[RULE_FAIR])
    seat->player.opening = follow_move;
  return seat;
}

/* Give SEAT the board of game INDEX, and store the cell to begin at.  */
static enum deal_result
set_board (struct seat *seat, uint64_t index, cell_id *first)
{
  struct run const *run = seat->run;
  struct match *match = &seat->match;
  match_rewind (match, 0);
  if (run->boards.length == 0)
    {
      *first = run->first;
      match->seed = run->match.seed + index;
      return deal_layout (&match->game, match->start, *first, match->seed);
    }

  struct given_board const *board
      = &run->boards.items[index % run->boards.length];
  game_free (&match->game);
  match->game = game_make (&board->layout.grid, board->layout.mines);
  layout_copy (&match->game.layout, &board->layout);
  match->seed = fair_seed (&board->layout);
  *first = board->first;
  return DEAL_DONE;
}

static void
play_seated (void *state, uint64_t index, void *result)
{
  struct seat *seat = state;
  struct settings const *settings = seat->run->settings;
  struct match *match = &seat->match;
  struct outcome *outcome = result;
  cell_id first;
  *outcome = (struct outcome){ .deal = set_board (seat, index, &first) };
  if (outcome->deal != DEAL_DONE)
    return;

  match_adopt (match, settings->rules);
  seat->unjudged = 0;
  if (match->rules[RULE_FAIR])
    {
      seat->judge = judge_new (match, DETAIL_GRADES);
      judge_enforce (seat->judge);
    }
  else
    outcome->guesses = match->start == START_ANY && match->game.view.mines > 0;

  player_start (&seat->player, &match->game.layout, first);
  outcome->guesses += player_finish (&seat->player, settings->effort);
  outcome->won = player_status (&seat->player) == GAME_WON;
  outcome->unjudged = seat->unjudged;
  if (seat->judge)
    judge_free (seat->judge);
}

static void
leave_seat (void *state)
{
  struct seat *seat = state;
  player_free (&seat->player);
  match_free (&seat->match);
  free (seat);
}

static void
play_aloud (struct run *run)
{
  struct seat *seat = take_seat (run);
  struct outcome outcome;
  play_seated (seat, 0, &outcome);
  count_outcome (run, outcome);

  game_expose (&seat->match.game);
  putchar ('\n');
  render_frame (stdout, &seat->match.game.view, &(struct style){ 0 });
  putchar ('\n');
  leave_seat (seat);
}

static void
play_many (struct run *run)
{
  int32_t const jobs = run->settings->jobs;
  int32_t const area = grid_area (&run->match.game.view.grid);
  struct pool_job const job
      = { .tasks = run->settings->count,
          .batch = MAX (1, MIN (MAX_BATCH, BATCH_CELLS / area)),
          .result_size = sizeof (struct outcome),
          .context = run,
          .begin = take_seat,
          .perform = play_seated,
          .end = leave_seat };
  catch_interrupt ();
  struct pool *pool = pool_start (&job, pool_threads (jobs));
  if (!pool)
    error (EXIT_FAILURE, errno, _ ("cannot start a thread"));

  while (run->games < run->settings->count && !interrupted)
    {
      struct outcome outcomes[OUTCOMES_AT_ONCE];
      int32_t const count = pool_collect (pool, outcomes, OUTCOMES_AT_ONCE);
      for (int32_t i = 0; i < count; i++)
        count_outcome (run, outcomes[i]);
      flush_output ();
      progress_update (&run->progress, run->games);
    }
  progress_erase (&run->progress);
  /* After an interrupt, do not wait for games that may be long.  */
  if (!interrupted)
    pool_stop (pool);
}

/* The cell to begin at on a board of GRID and MINES, or exit.  */
static cell_id
choose_first (struct run const *run, struct grid const *grid, int32_t mines)
{
  struct settings const *settings = run->settings;
  if (!solver_takes (grid))
    setup_refuse (&run->match, NO_CELL, DEAL_TOO_LARGE);
  cell_id first = setup_first_cell (settings, grid);
  if (first == NO_CELL)
    {
      struct view view = view_make (grid, mines);
      first = player_first_cell (&view, settings->start, settings->effort);
      view_free (&view);
    }
  return first;
}

static bool
is_alike (struct layout const *a, struct layout const *b)
{
  return a->grid.rows == b->grid.rows && a->grid.columns == b->grid.columns
         && a->mines == b->mines;
}

/* Read as many boards as there are to be games, or exit.  */
static void
read_boards (struct run *run)
{
  struct settings const *settings = run->settings;
  struct reader reader;
  reader_open (&reader, settings->board_file);
  struct board_reader input = { .reader = &reader };
  struct given_board last = { 0 };
  for (struct layout layout; (uint64_t) run->boards.length < settings->count
                             && boards_next (&input, &layout);)
    {
      last = (struct given_board){
        layout, is_alike (&layout, &last.layout)
                    ? last.first
                    : choose_first (run, &layout.grid, layout.mines)
      };
      VECTOR_PUSH (run->boards, last);
    }
  if (reader_report (&reader) || run->boards.length == 0)
    exit (EXIT_FAILURE);
  reader_close (&reader);
  if ((uint64_t) run->boards.length < settings->count)
    error (
        0, 0,
        ngettext (
            "warning: %s has only %td board, which is played again and again",
            "warning: %s has only %td boards, which are played again and "
            "again",
            run->boards.length),
        quote_file (settings->board_file), run->boards.length);
}

int
autoplay_run (struct settings const *settings)
{
  struct run run
      = { .settings = settings,
          .aloud = settings->count == 1 && settings->format == FORMAT_TEXT };
  if (settings->board_file)
    {
      read_boards (&run);
      run.match.game = game_make (&run.boards.items->layout.grid,
                                  run.boards.items->layout.mines);
    }
  else
    {
      run.match = setup_match (settings, NULL);
      run.first
          = choose_first (&run, &run.match.game.view.grid, settings->mines);
    }
  run.progress
      = progress_start (settings->count, settings->format == FORMAT_TSV);

  if (run.aloud)
    play_aloud (&run);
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
  for (idx_t i = 0; i < run.boards.length; i++)
    layout_free (&run.boards.items[i].layout);
  free (run.boards.items);
  match_free (&run.match);
  return EXIT_SUCCESS;
}
