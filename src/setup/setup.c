/* Setting up the board that the command line chose.  */

#include <config.h>

#include "setup/setup.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/message.h"
#include "deal/fair.h"
#include "error.h"
#include "formats/board/boards.h"
#include "solver/solver.h"

static uint64_t
random_seed (void)
{
  uint64_t seed;
  if (getentropy (&seed, sizeof seed) != 0)
    error (EXIT_FAILURE, errno,
           _ ("cannot get a random seed; give one with --seed"));
  return seed;
}

uint64_t
setup_seed (struct settings const *settings)
{
  return settings->seed_given ? settings->seed : random_seed ();
}

void
setup_read (char const *name, struct reader *input,
            bool (*parse) (struct reader *, void *), void *result)
{
  struct reader own;
  struct reader *reader = input && strcmp (name, "-") == 0 ? input : &own;
  if (reader == &own)
    reader_open (reader, name);
  bool const done = parse (reader, result);
  reader_report (reader);
  if (reader == &own)
    reader_close (reader);
  if (!done)
    exit (EXIT_FAILURE);
}

static bool
parse_board (struct reader *reader, void *layout)
{
  return boards_next (&(struct board_reader){ .reader = reader }, layout);
}

static struct game
read_board (char const *name, struct reader *input)
{
  struct layout layout;
  setup_read (name, input, parse_board, &layout);
  return (struct game){ .layout = layout,
                        .view = view_make (&layout.grid, layout.mines) };
}

struct match
setup_match (struct settings const *settings, struct reader *input)
{
  struct match match
      = { .seed = setup_seed (settings),
          .start = settings->start,
          .past = { [PAST_CHOSEN_SEED] = settings->seed_given,
                    [PAST_CHOSEN_BOARD] = settings->board_file } };
  if (settings->board_file)
    {
      match.game = read_board (settings->board_file, input);
      match.dealt = true;
      if (settings->rules[RULE_FAIR])
        match.seed = fair_seed (&match.game.layout);
    }
  else
    {
      struct grid const grid = grid_make (settings->rows, settings->columns);
      match.game = game_make (&grid, settings->mines);
    }
  return match;
}

struct match
setup_another (struct view const *view, enum start start)
{
  return (struct match){ .game = game_make (&view->grid, view->mines),
                         .start = start,
                         .seed = random_seed () };
}

bool
setup_deal (struct game *game, enum start start, cell_id first, uint64_t seed)
{
  return deal_layout (game, start, first, seed) == DEAL_DONE;
}

cell_id
setup_first_cell (struct settings const *settings, struct grid const *grid)
{
  if (settings->first_row == 0)
    return NO_CELL;
  if (!grid_contains (grid, settings->first_row, settings->first_column))
    usage_error (_ ("--first is off the board, which runs from 1,1 to %d,%d"),
                 grid->rows, grid->columns);
  return grid_cell (grid, settings->first_row, settings->first_column);
}

void
setup_refuse (struct match const *match, cell_id first,
              enum deal_result result)
{
  struct view const *view = &match->game.view;
  if (result == DEAL_TOO_LARGE)
    error (0, 0, _ ("the solver takes boards of at most %d cells"),
           SOLVER_MAX_CELLS);
  else if (result == DEAL_NO_SUCH_TIER
           && deal_check_anywhere (view, match->start) != DEAL_DONE)
    error (0, 0,
           _ ("no board of this size and number of mines has that tier"));
  else if (result == DEAL_NO_SUCH_TIER)
    error (0, 0,
           _ ("no board of this size and number of mines has that tier from "
              "row %d, column %d"),
           ROW_COLUMN (&view->grid, first));
  else if (result == DEAL_NOT_FOUND && match->start > START_NO_GUESS)
    error (0, 0,
           _ ("found no board of that tier from row %d, column %d with seed "
              "%ju; try another tier, size or number of mines"),
           ROW_COLUMN (&view->grid, first), (uintmax_t) match->seed);
  else if (result == DEAL_NOT_FOUND)
    error (0, 0,
           _ ("found no board that needs no guess from row %d, column %d with "
              "seed %ju; try fewer mines or a wider board"),
           ROW_COLUMN (&view->grid, first), (uintmax_t) match->seed);
  else if (match->start == START_SAFE)
    error (0, 0,
           _ ("the first cell cannot be safe when every cell is a mine"));
  else
    error (0, 0,
           _ ("too many mines for an opening at row %d, column %d: there is "
              "room for %d"),
           ROW_COLUMN (&view->grid, first),
           layout_room (&view->grid, match->start, first));
  exit (EXIT_FAILURE);
}
