/* A player that follows the solver.

   The simple rules do most of the work.  Whenever they stop, the solver gets
   the bare view, just as it would from a person, so its guesses are the same
   as its tips.  */

#include <config.h>

#include "player/robot.h"

#include "minmax.h"
#include "solver/deduce.h"

enum
{
  MEMORY_SIZE = 1 << 14,
  /* A position with more open cells hardly ever comes again.  */
  MAX_RECURRING_CELLS = 16
};

struct recollection
{
  uint64_t key;
  cell_id guess;
};

struct robot
robot_make (void)
{
  return (struct robot){ .solver = solver_new () };
}

void
robot_free (struct robot *robot)
{
  solver_free (robot->solver);
  knowledge_free (&robot->known);
  free (robot->memory);
}

/* An opening shows the most this far from the corner.  */
enum
{
  OPENING_INSET = 4
};

cell_id
robot_first_cell (struct robot *robot, struct view const *view,
                  enum start start, enum effort effort)
{
  struct grid const *grid = &view->grid;
  cell_id cell = NO_CELL;
  if (start >= START_OPENING)
    cell = grid_cell (grid, MIN (OPENING_INSET, (grid->rows + 1) / 2),
                      MIN (OPENING_INSET, (grid->columns + 1) / 2));
  else if (solver_solve (robot->solver, view) == SOLUTION_EXACT)
    cell = solver_guess (robot->solver, effort);
  return cell != NO_CELL && view->mines <= layout_room (grid, start, cell)
             ? cell
             : grid_cell (grid, 1, 1);
}

static void
open_cell (struct robot const *robot, struct game *game, cell_id cell,
           double risk)
{
  if (robot->announce)
    robot->announce (&game->view.grid, cell, risk);
  game_play (game, (struct move){ MOVE_OPEN, cell });
}

/* Open each cell that became safe, and learn its number.  */
static void
open_safe_cells (struct robot *robot, struct game *game)
{
  struct knowledge *known = &robot->known;
  for (; robot->opened < known->trail.length; robot->opened++)
    {
      cell_id const cell = knowledge_safe_at (known, robot->opened);
      if (cell == NO_CELL)
        continue;
      if (!face_is_open (game->view.faces[cell]))
        open_cell (robot, game, cell, 0);
      knowledge_add_clue (known, cell, game->view.faces[cell]);
      robot->steps++;
    }
}

/* Ask the solver, and return whether it proved any cell safe.  */
static bool
consult (struct robot *robot, struct view const *view)
{
  struct knowledge *known = &robot->known;
  int32_t const extent = grid_extent (&view->grid);
  bool progress = false;
  robot->solution = solver_solve (robot->solver, view);
  robot->steps += extent / 4 + solver_steps (robot->solver) / 64;
  for (cell_id cell = 0; cell < extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      {
        struct chance const chance = solver_chance (robot->solver, cell);
        if (chance.safe || chance.mine)
          knowledge_settle (known, cell,
                            chance.safe ? STATE_SAFE : STATE_MINE);
        progress |= chance.safe;
      }
  return progress;
}

/* Open CELL, then all that is proved safe.  If the game goes on after that,
   the solver has solved its view.  */
static void
advance (struct robot *robot, struct game *game, cell_id cell, double risk)
{
  struct knowledge *known = &robot->known;
  open_cell (robot, game, cell, risk);
  if (game->status == GAME_PLAYING)
    knowledge_settle (known, cell, STATE_SAFE);
  while (game->status == GAME_PLAYING)
    if (robot->opened < known->trail.length)
      {
        open_safe_cells (robot, game);
        deduce_singles (known);
      }
    else if (!deduce_pair (known) && !consult (robot, &game->view))
      return;
}

void
robot_begin (struct robot *robot, struct game *game, cell_id first)
{
  knowledge_reset (&robot->known, &game->view.grid, game->view.mines);
  robot->opened = 0;
  robot->steps += grid_area (&game->view.grid) / 16 + game->view.mines / 4 + 1;
  advance (robot, game, first, 0);
}

void
robot_guess (struct robot *robot, struct game *game, cell_id cell)
{
  advance (robot, game, cell, solver_chance (robot->solver, cell).risk);
}

static uint64_t
position_key (struct robot const *robot, struct view const *view,
              enum effort effort)
{
  uint64_t key
      = rng_mix (((uint64_t) view->grid.rows << 16 | view->grid.columns) << 32
                 | (uint64_t) view->mines << 1 | effort);
  /* A sum does not depend on the order in which the cells were opened.  */
  for (idx_t i = 0; i < robot->known.trail.length; i++)
    {
      struct lesson const lesson = robot->known.trail.items[i];
      if (lesson.is_number)
        key += rng_mix ((uint64_t) lesson.cell << 4
                        | view->faces[lesson.cell]);
    }
  return key;
}

/* As a guess depends on the position alone, remembering it changes nothing but
   the time.  */
cell_id
robot_choose (struct robot *robot, struct game const *game, enum effort effort)
{
  if (game->opened > MAX_RECURRING_CELLS)
    return solver_guess (robot->solver, effort);
  if (!robot->memory)
    robot->memory = xcalloc (MEMORY_SIZE, sizeof *robot->memory);
  uint64_t const key = position_key (robot, &game->view, effort);
  struct recollection *entry = &robot->memory[key % MEMORY_SIZE];
  if (entry->key != key || entry->guess == NO_CELL)
    *entry
        = (struct recollection){ key, solver_guess (robot->solver, effort) };
  return entry->guess;
}

int32_t
robot_finish (struct robot *robot, struct game *game, enum effort effort)
{
  int32_t guesses = 0;
  for (; game->status == GAME_PLAYING; guesses++)
    robot_guess (robot, game, robot_choose (robot, game, effort));
  return guesses;
}
