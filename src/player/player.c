/* The one player that goes by logic.

   The simple rules do most of the work.  Whenever they stop, the solver gets
   the view, just as it would from a person, so its guesses are the same as its
   tips.  */

#include <config.h>

#include "player/player.h"

#include "minmax.h"
#include "solver/deduce.h"

enum
{
  MEMORY_SIZE = 1 << 14,
  /* A position with more open cells hardly ever comes again.  */
  MAX_RECURRING_CELLS = 16,
  /* An opening shows the most this far from the corner.  */
  OPENING_INSET = 4
};

struct remembered_guess
{
  uint64_t key;
  cell_id guess;
};

void
player_free (struct player *player)
{
  knowledge_free (&player->known);
  view_free (&player->view);
  if (player->solver)
    solver_free (player->solver);
  free (player->memory);
}

cell_id
player_first_cell (struct view const *view, enum start start,
                   enum effort effort)
{
  struct grid const *grid = &view->grid;
  cell_id cell = NO_CELL;
  if (start >= START_OPENING)
    cell = grid_cell (grid, MIN (OPENING_INSET, (grid->rows + 1) / 2),
                      MIN (OPENING_INSET, (grid->columns + 1) / 2));
  else
    {
      struct solver *solver = solver_new ();
      if (solver_solve (solver, view) == SOLUTION_EXACT)
        cell = solver_guess (solver, effort);
      solver_free (solver);
    }
  return cell != NO_CELL && view->mines <= layout_room (grid, start, cell)
             ? cell
             : grid_cell (grid, 1, 1);
}

void
player_begin (struct player *player, struct layout const *layout,
              cell_id first)
{
  struct grid const *grid = &layout->grid;
  if (player->view.grid.rows != grid->rows
      || player->view.grid.columns != grid->columns)
    {
      view_free (&player->view);
      player->view = view_make (grid, 0);
    }
  view_cover (&player->view);
  player->view.mines = layout->mines;
  knowledge_reset (&player->known, grid, layout->mines);
  player->layout = layout;
  player->shown = player->open_cells = 0;
  player->exploded = false;
  if (first != NO_CELL)
    knowledge_settle (&player->known, first, STATE_SAFE);
}

void
player_resume (struct player *player, struct layout const *layout,
               struct view const *view)
{
  view_free (&player->view);
  player->view = view_clone (view);
  knowledge_load (&player->known, view);
  player->layout = layout;
  player->shown = player->open_cells = 0;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    player->open_cells += face_is_open (view->faces[cell]);
  player->exploded = false;
}

cell_id
player_next_safe (struct player *player)
{
  struct knowledge const *known = &player->known;
  for (; player->shown < known->trail.length; player->shown++)
    {
      cell_id const cell = known->trail.items[player->shown].cell;
      if (known->facts[cell].state == STATE_SAFE)
        return cell;
      if (known->facts[cell].state == STATE_MINE)
        player->view.faces[cell] = player->shows_mines ? FACE_MINE : FACE_FLAG;
    }
  return NO_CELL;
}

void
player_open (struct player *player, cell_id cell)
{
  int const number = layout_number (player->layout, cell);
  player->view.faces[cell] = number;
  knowledge_add_clue (&player->known, cell, number);
  player->open_cells++;
  player->steps++;
}

static void
open_safe_cells (struct player *player)
{
  for (cell_id cell; (cell = player_next_safe (player)) != NO_CELL;)
    {
      if (player->opening)
        player->opening (player->context, cell, 0);
      player_open (player, cell);
    }
}

int64_t
player_play (struct player *player, enum reasoning reasoning)
{
  struct knowledge *known = &player->known;
  idx_t const start = player->shown;
  do
    {
      (reasoning == BY_ONE_NUMBER ? deduce_singles : deduce_all) (known);
      open_safe_cells (player);
    }
  while (known->examined < known->trail.length);
  return player->shown - start;
}

bool
player_consult (struct player *player)
{
  if (!player->solver)
    player->solver = solver_new ();
  player->solution = player->hurries
                         ? solver_solve_alike (player->solver, &player->known)
                         : solver_solve (player->solver, &player->view);
  if (player->solution == SOLUTION_TOO_LARGE)
    return false;
  player->steps += player_solving_steps (&player->view, player->solver);
  solver_teach (player->solver, &player->known);
  return solver_has_safe_cell (player->solver);
}

void
player_undo (struct player *player, idx_t mark)
{
  for (idx_t i = mark; i < player->known.trail.length; i++)
    {
      struct trail_entry const entry = player->known.trail.items[i];
      player->view.faces[entry.cell] = FACE_HIDDEN;
      player->open_cells -= entry.is_number;
    }
  knowledge_undo (&player->known, mark);
  player->shown = MIN (player->shown, mark);
}

enum game_status
player_status (struct player const *player)
{
  if (player->exploded)
    return GAME_LOST;
  return player->open_cells
                 == grid_area (&player->view.grid) - player->view.mines
             ? GAME_WON
             : GAME_PLAYING;
}

/* Open CELL, which has RISK, and then all that is proved safe, always by the
   simplest reasoning that gets anywhere.  */
static void
advance (struct player *player, cell_id cell, double risk)
{
  struct knowledge *known = &player->known;
  if (player->opening)
    player->opening (player->context, cell, risk);
  player->exploded = layout_has_mine (player->layout, cell);
  if (player->exploded)
    return;

  knowledge_settle (known, cell, STATE_SAFE);
  player_open (player, cell);
  do
    {
      open_safe_cells (player);
      player_play (player, BY_ONE_NUMBER);
    }
  while (player_status (player) == GAME_PLAYING
         && (deduce_pair (known) || player_consult (player)));
}

void
player_start (struct player *player, struct layout const *layout,
              cell_id first)
{
  player_begin (player, layout, NO_CELL);
  player->steps += grid_area (&layout->grid) / 16 + layout->mines / 4 + 1;
  advance (player, first, 0);
}

void
player_guess (struct player *player, cell_id cell)
{
  advance (player, cell, solver_chance (player->solver, cell).risk);
}

uint64_t
player_key (struct player const *player)
{
  struct view const *view = &player->view;
  uint64_t key
      = rng_mix (((uint64_t) view->grid.rows << 16 | view->grid.columns) << 32
                 | (uint64_t) view->mines);
  /* A sum does not depend on the order in which the cells were opened.  */
  for (idx_t i = 0; i < player->known.trail.length; i++)
    {
      struct trail_entry const entry = player->known.trail.items[i];
      if (entry.is_number)
        key += rng_mix ((uint64_t) entry.cell << 4 | view->faces[entry.cell]);
    }
  return key;
}

/* As a guess depends on the position alone, remembering it changes nothing but
   the time.  */
static cell_id
choose_guess (struct player *player, enum effort effort)
{
  if (player->open_cells > MAX_RECURRING_CELLS)
    return solver_guess (player->solver, effort);
  if (!player->memory)
    player->memory = xcalloc (MEMORY_SIZE, sizeof *player->memory);
  uint64_t const key = player_key (player) + effort;
  struct remembered_guess *entry = &player->memory[key % MEMORY_SIZE];
  if (entry->key != key || entry->guess == NO_CELL)
    *entry = (struct remembered_guess){ key, solver_guess (player->solver,
                                                           effort) };
  return entry->guess;
}

int32_t
player_finish (struct player *player, enum effort effort)
{
  int32_t guesses = 0;
  for (; player_status (player) == GAME_PLAYING; guesses++)
    player_guess (player, choose_guess (player, effort));
  return guesses;
}
