/* The record of a game: the obvious against a plain model, slips, and
   replaying.  */

#include <config.h>

#include <string.h>

#include "../boards.h"
#include "../check.h"
#include "board/match.h"

/* How often each interesting case came up.  */
static int explosions, refusals, long_runs;

/* Apply the rule once, at the first number where it does anything.  */
static bool
model_step (struct game *game)
{
  struct view *view = &game->view;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    {
      if (!face_is_open (view->faces[cell]))
        continue;
      int hidden = 0;
      int flags = 0;
      for (int i = 0; i < NEIGHBORS; i++)
        {
          enum face const face = view->faces[cell + view->grid.step[i]];
          hidden += face == FACE_HIDDEN;
          flags += face == FACE_FLAG || face == FACE_MINE;
        }
      if (hidden > 0 && flags == view->faces[cell])
        game_play (game, (struct move){ MOVE_CHORD, cell });
      else if (hidden > 0 && hidden + flags == view->faces[cell])
        for (int i = 0; i < NEIGHBORS; i++)
          {
            if (view->faces[cell + view->grid.step[i]] == FACE_HIDDEN)
              view->faces[cell + view->grid.step[i]] = FACE_FLAG;
          }
      else
        continue;
      return true;
    }
  return false;
}

/* Play EVENT, which is valid unless it is the obvious, in GAME.  Return the
   number of plain steps that it took.  */
static int
model_event (struct game *game, struct event event, bool assist)
{
  int steps = event.kind != EVENT_OBVIOUS;
  if (event.kind == EVENT_FLAG)
    game_play (game, (struct move){ MOVE_FLAG, event.cell });
  else if (event.kind != EVENT_OBVIOUS)
    game_play (
        game, (struct move){ event.kind == EVENT_OPEN ? MOVE_OPEN : MOVE_CHORD,
                             event.cell });
  if (event.kind == EVENT_OBVIOUS || (assist && event.kind != EVENT_FLAG))
    while (game->status == GAME_PLAYING && model_step (game))
      steps++;
  if (steps > 0 || game->marked != game->view.mines)
    return steps;
  for (cell_id cell = 0;
       cell < grid_extent (&game->view.grid) && game->status == GAME_PLAYING
       && game->marked == game->view.mines;
       cell++)
    if (game->view.faces[cell] == FACE_HIDDEN)
      {
        game_play (game, (struct move){ MOVE_OPEN, cell });
        steps++;
      }
  return steps;
}

static bool
shows (struct match const *match, struct view const *view)
{
  return memcmp (match->game.view.faces, view->faces,
                 grid_extent (&view->grid))
         == 0;
}

static void
check_blast (struct match const *match, struct event event,
             struct blast const *blast)
{
  CHECK (layout_has_mine (&match->game.layout, blast->mine));
  CHECK ((blast->wrong_count == 0)
         == (event.kind == EVENT_OPEN && blast->mine == event.cell));
  for (int i = 0; i < blast->wrong_count; i++)
    CHECK (match->game.view.faces[blast->wrong_flags[i]] == FACE_FLAG
           && !layout_has_mine (&match->game.layout, blast->wrong_flags[i]));
  explosions += event.kind == EVENT_OBVIOUS;
}

static void
check_event (struct match *match, struct event event)
{
  struct view before = view_clone (&match->game.view);
  struct game model = match->game;
  model.view = view_clone (&before);
  idx_t const moves = match->moves;

  struct ruling const ruling = match_apply (match, event, NULL);
  bool const refused = ruling.refusal != REFUSAL_NONE;
  if (!refused || event.kind == EVENT_OBVIOUS)
    {
      int const steps = model_event (&model, event, match->rules[RULE_ASSIST]);
      CHECK (refused == (steps == 0));
      refusals += refused;
      long_runs += steps > 10;
    }
  CHECK ((ruling.blast.mine != NO_CELL) == (model.status == GAME_LOST));
  if (model.status == GAME_LOST)
    check_blast (match, event, &ruling.blast);

  bool const slip = model.status == GAME_LOST && match->rules[RULE_PRACTICE];
  if (slip)
    before.faces[ruling.blast.mine] = FACE_MINE;
  CHECK (shows (match, slip ? &before : &model.view));
  CHECK (match->game.status == (slip ? GAME_PLAYING : model.status));
  CHECK (match->moves == moves + !(slip || refused));
  view_free (&model.view);
  view_free (&before);
}

static void
check_record (struct match *match)
{
  struct view end = view_clone (&match->game.view);
  int32_t marked = 0;
  for (cell_id cell = 0; cell < grid_extent (&end.grid); cell++)
    marked += end.faces[cell] == FACE_FLAG || end.faces[cell] == FACE_MINE;
  CHECK (match->game.marked == marked);

  idx_t const events = match->events.length;
  match_rewind (match, events);
  CHECK (shows (match, &end) && match->events.length == events);
  view_free (&end);
}

/* A game on a row with a MINE in that column.  Each of the MOVES is a letter
   and a column: x to open, f to flag, or t for a tip.  */
static struct match
played (int32_t mine, char const *moves)
{
  struct grid const grid = grid_make (1, 9);
  struct match match = { .game = game_make (&grid, 2),
                         .dealt = true,
                         .rules[RULE_PRACTICE] = true };
  layout_toggle (&match.game.layout, grid_cell (&grid, 1, 2));
  layout_toggle (&match.game.layout, grid_cell (&grid, 1, mine));
  for (; *moves; moves += 2)
    {
      enum event_kind const kind = *moves == 'x'   ? EVENT_OPEN
                                   : *moves == 'f' ? EVENT_FLAG
                                                   : EVENT_ADVICE;
      cell_id const cell = grid_cell (&grid, 1, moves[1] - '0');
      match_apply (&match, (struct event){ kind, { cell }, 0 }, NULL);
    }
  return match;
}

static bool
leads (char const *earlier_moves, int32_t later_mine, char const *later_moves)
{
  struct match earlier = played (4, earlier_moves);
  struct match later = played (later_mine, later_moves);
  bool const result = match_leads_to (&earlier, &later);
  match_free (&earlier);
  match_free (&later);
  return result;
}

/* Moves and slips tell whether one game goes on from another; tips do not.  */
static void
check_leading (void)
{
  CHECK (leads ("x1f2", 4, "x1f2") && leads ("x1", 4, "x1x3"));
  CHECK (!leads ("x1x3", 4, "x1") && !leads ("x1", 5, "x1"));
  CHECK (!leads ("x1x3", 4, "x1f3") && !leads ("x1x3", 4, "x1x5"));
  CHECK (leads ("x1t3x3", 4, "x1x3") && leads ("x1x3", 4, "x1t3x3"));
  CHECK (leads ("x1x2", 4, "x1x2x3") && !leads ("x1x2x3", 4, "x1x3"));
}

int
main (void)
{
  static enum event_kind const kinds[]
      = { EVENT_OPEN, EVENT_OPEN,  EVENT_FLAG,
          EVENT_FLAG, EVENT_CHORD, EVENT_OBVIOUS };
  check_leading ();
  struct rng rng = rng_make (1);
  for (int i = 0; i < 4000; i++)
    {
      struct match match
          = { .game = random_game (&rng, 12, i % 50 ? 14 : 500, 30),
              .dealt = true };
      bool rules[RULES];
      for (int rule = 0; rule < RULES; rule++)
        rules[rule] = rng_below (&rng, 2);
      match_adopt (&match, rules);
      for (int n = 0; n < 40 && match.game.status == GAME_PLAYING; n++)
        {
          enum event_kind const kind = kinds[rng_below (&rng, 6)];
          cell_id const cell = random_cell (&rng, &match.game.view.grid);
          check_event (
              &match,
              (struct event){
                  kind, { kind == EVENT_OBVIOUS ? NO_CELL : cell }, n });
        }
      check_record (&match);
      match_free (&match);
    }
  CHECK (explosions > 50 && refusals > 50 && long_runs > 50);
  return 0;
}
