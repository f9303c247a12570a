/* A player that follows the solver.

   The simple rules do most of the work.  Whenever they stop, the solver gets
   the bare view, just as it would from a person, so its guesses are the same
   as its tips.  */

#include <config.h>

#include "player/player.h"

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

struct player
player_make (void)
{
  return (struct player){ .solver = solver_new () };
}

void
player_free (struct player *player)
{
  solver_free (player->solver);
  knowledge_free (&player->known);
  free (player->memory);
}

/* An opening shows the most this far from the corner.  */
enum
{
  OPENING_INSET = 4
};

cell_id
player_first_cell (struct player *player, struct view const *view,
                   enum start start, enum effort effort)
{
  struct grid const *grid = &view->grid;
  cell_id cell = NO_CELL;
  if (start >= START_OPENING)
    cell = grid_cell (grid, MIN (OPENING_INSET, (grid->rows + 1) / 2),
                      MIN (OPENING_INSET, (grid->columns + 1) / 2));
  else if (solver_solve (player->solver, view) == SOLUTION_EXACT)
    cell = solver_guess (player->solver, effort);
  return cell != NO_CELL && view->mines <= layout_room (grid, start, cell)
             ? cell
             : grid_cell (grid, 1, 1);
}

static void
open_cell (struct player const *player, struct game *game, cell_id cell,
           double risk)
{
  if (player->announce)
    player->announce (&game->view.grid, cell, risk);
  game_play (game, (struct move){ MOVE_OPEN, cell });
}

/* Open each cell that became safe, and learn its number.  */
static void
open_safe_cells (struct player *player, struct game *game)
{
  struct knowledge *known = &player->known;
  for (; player->opened < known->trail.length; player->opened++)
    {
      cell_id const cell = knowledge_safe_at (known, player->opened);
      if (cell == NO_CELL)
        continue;
      if (!face_is_open (game->view.faces[cell]))
        open_cell (player, game, cell, 0);
      knowledge_add_clue (known, cell, game->view.faces[cell]);
      player->steps++;
    }
}

/* Ask the solver, and return whether it proved any cell safe.  */
static bool
consult (struct player *player, struct view const *view)
{
  struct knowledge *known = &player->known;
  int32_t const extent = grid_extent (&view->grid);
  bool progress = false;
  player->solution = solver_solve (player->solver, view);
  player->steps += extent / 4 + solver_steps (player->solver) / 64;
  for (cell_id cell = 0; cell < extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      {
        struct chance const chance = solver_chance (player->solver, cell);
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
advance (struct player *player, struct game *game, cell_id cell, double risk)
{
  struct knowledge *known = &player->known;
  open_cell (player, game, cell, risk);
  if (game->status == GAME_PLAYING)
    knowledge_settle (known, cell, STATE_SAFE);
  while (game->status == GAME_PLAYING)
    if (player->opened < known->trail.length)
      {
        open_safe_cells (player, game);
        deduce_singles (known);
      }
    else if (!deduce_pair (known) && !consult (player, &game->view))
      return;
}

void
player_begin (struct player *player, struct game *game, cell_id first)
{
  knowledge_reset (&player->known, &game->view.grid, game->view.mines);
  player->opened = 0;
  player->steps
      += grid_area (&game->view.grid) / 16 + game->view.mines / 4 + 1;
  advance (player, game, first, 0);
}

void
player_guess (struct player *player, struct game *game, cell_id cell)
{
  advance (player, game, cell, solver_chance (player->solver, cell).risk);
}

static uint64_t
position_key (struct player const *player, struct view const *view,
              enum effort effort)
{
  uint64_t key
      = rng_mix (((uint64_t) view->grid.rows << 16 | view->grid.columns) << 32
                 | (uint64_t) view->mines << 1 | effort);
  /* A sum does not depend on the order in which the cells were opened.  */
  for (idx_t i = 0; i < player->known.trail.length; i++)
    {
      struct lesson const lesson = player->known.trail.items[i];
      if (lesson.is_number)
        key += rng_mix ((uint64_t) lesson.cell << 4
                        | view->faces[lesson.cell]);
    }
  return key;
}

/* As a guess depends on the position alone, remembering it changes nothing but
   the time.  */
cell_id
player_choose (struct player *player, struct game const *game,
               enum effort effort)
{
  if (game->opened > MAX_RECURRING_CELLS)
    return solver_guess (player->solver, effort);
  if (!player->memory)
    player->memory = xcalloc (MEMORY_SIZE, sizeof *player->memory);
  uint64_t const key = position_key (player, &game->view, effort);
  struct recollection *entry = &player->memory[key % MEMORY_SIZE];
  if (entry->key != key || entry->guess == NO_CELL)
    *entry
        = (struct recollection){ key, solver_guess (player->solver, effort) };
  return entry->guess;
}

int32_t
player_finish (struct player *player, struct game *game, enum effort effort)
{
  int32_t guesses = 0;
  for (; game->status == GAME_PLAYING; guesses++)
    player_guess (player, game, player_choose (player, game, effort));
  return guesses;
}
