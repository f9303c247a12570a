/* The rules: which moves are valid, what they do, and when the game ends.  */

#ifndef BOARD_GAME_H
#define BOARD_GAME_H

#include "board/layout.h"
#include "board/view.h"

/* How many cells opened, and the smallest rectangle that holds them.  */
struct uncovered
{
  int32_t cells;
  int32_t flags; /* That stood on them.  */
  struct rectangle bounds;
};

#define NOTHING_UNCOVERED \
  ((struct uncovered){ 0, 0, { MAX_SIDE, 1, MAX_SIDE, 1 } })

/* Extend UNCOVERED by MORE.  */
void uncovered_add (struct uncovered *uncovered, struct uncovered more);

/* Zeroed, this is the usual flood, with nobody watching.  */
struct flood_manner
{
  bool stops_at_flags;
  /* If not null, called with CONTEXT for each cell once it is open.  */
  void (*opened) (void *context, cell_id cell);
  void *context;
};

enum game_status
{
  GAME_PLAYING,
  GAME_WON,
  GAME_LOST
};

enum move_kind
{
  MOVE_OPEN,
  MOVE_FLAG,
  MOVE_CHORD
};

struct move
{
  enum move_kind kind;
  cell_id cell;
};

/* Why a move is not valid.  */
enum refusal
{
  REFUSAL_NONE,
  REFUSAL_OPEN_CELL,
  REFUSAL_SHOWN_MINE,
  REFUSAL_NO_NUMBER,  /* A chord on a cell that shows none.  */
  REFUSAL_FLAG_COUNT, /* A chord with too few or too many around.  */
  /* Only a match has the rest.  */
  REFUSAL_GAME_OVER,
  REFUSAL_GUARDED,
  REFUSAL_NOTHING_OBVIOUS,
  REFUSAL_NO_ROOM, /* For the opening that was promised.  */
  REFUSAL_NOT_DEALT,
  REFUSAL_NO_MINE /* A slip on a safe cell.  */
};

struct game
{
  /* Its owner fills this in before the first cell is opened.  */
  struct layout layout;
  struct view view;
  enum game_status status;
  int32_t opened;
  int32_t marked; /* The flags, and the mines in sight.  */
  struct flood_manner manner;
};

/* Return a game of MINES mines, at most one a cell, none of them placed.  */
struct game game_make (struct grid const *grid, int32_t mines);
void game_free (struct game *game);

/* Go back to before the first move.  The layout stays.  */
void game_restart (struct game *game);

enum refusal game_check (struct game const *game, struct move move);

/* Store in CELLS those that MOVE opens directly, and return how many.  */
int game_targets (struct game const *game, struct move move,
                  cell_id cells[NEIGHBORS]);

/* The mine that the valid MOVE would set off, or NO_CELL.  */
cell_id game_mine_hit (struct game const *game, struct move move);

/* Make the valid MOVE, and return what it opened.  */
struct uncovered game_play (struct game *game, struct move move);

/* How many cells of GAME are neither open nor marked.  */
int32_t game_hidden (struct game const *game);

/* Leave the MINE in sight for the rest of GAME.  It counts as flagged.  */
void game_show_mine (struct game *game, cell_id mine);

/* Show every cell of the finished GAME: its mines as flags if it was won.  */
void game_expose (struct game *game);

#endif
