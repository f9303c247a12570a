/* Carrying out a line.  Nothing is obeyed unless all of it is understood.  */

#include <config.h>

#include "prompt/line.h"

#include <stdlib.h>

#include "common/message.h"
#include "prompt/turn.h"
#include "text/say.h"

struct order
{
  struct command command;
  /* Whether it opens or flags a cell that was not open when it was typed.  */
  bool needs_hidden;
  bool sets_flag; /* Whether it would have set one, with no other moves
                     between. */
};

struct orders
{
  VECTOR (struct order) list;
};

/* Whether CELL of VIEW has a flag once the flags among ORDERS are done. */
static bool
will_have_flag (struct view const *view, struct orders const *orders,
                cell_id cell)
{
  bool flagged = view->faces[cell] == FACE_FLAG;
  for (idx_t i = 0; i < orders->list.length; i++)
    flagged ^= orders->list.items[i].command.verb == VERB_FLAG
               && orders->list.items[i].command.cell == cell;
  return flagged;
}

static void
add_order (struct orders *orders, struct view const *view,
           struct command const *command)
{
  bool const needs_hidden
      = (command->verb == VERB_OPEN || command->verb == VERB_FLAG
         || command->verb == VERB_CLICK)
        && !face_is_open (view->faces[command->cell]);
  bool const sets_flag = command->verb == VERB_FLAG
                         && !will_have_flag (view, orders, command->cell);
  VECTOR_PUSH (orders->list,
               ((struct order){ *command, needs_hidden, sets_flag }));
}

/* Fill ORDERS from LINE, or say what is wrong with it and return false.  */
static bool
understand (FILE *out, struct view const *view, struct span line,
            struct orders *orders)
{
  do
    {
      struct command command = command_take (&line, &view->grid);
      if (command.mistake != MISTAKE_NONE)
        {
          command_explain (out, &command, &view->grid,
                           orders->list.length > 0 || line.length > 0);
          return false;
        }
      do
        add_order (orders, view, &command);
      while (command_advance (&command, &view->grid));
    }
  while (line.length > 0);
  return true;
}

/* Say that ORDERS are not done from FIRST on, unless that goes without saying.
 */
static void
tell_undone (FILE *out, struct grid const *grid, struct orders const *orders,
             idx_t first)
{
  if (orders->list.length == 1 || first == orders->list.length)
    return;
  char const *text = command_quote (&orders->list.items[first].command, grid);
  idx_t const others = orders->list.length - first - 1;
  if (others == 0)
    say (out, _ ("Not done: %s."), text);
  else
    say (out,
         ngettext ("Not done: %s and the %td command after it.",
                   "Not done: %s and the %td commands after it.", others),
         text, others);
}

static enum line_result
run (struct session *session, struct reply *reply, struct orders const *orders)
{
  struct game const *game = &session->match.game;
  for (idx_t i = 0; i < orders->list.length; i++)
    {
      struct order const *order = &orders->list.items[i];
      if (order->command.verb == VERB_QUIT)
        return i == 0 ? LINE_QUIT_AT_ONCE : LINE_QUIT;
      if (order->needs_hidden
          && face_is_open (game->view.faces[order->command.cell]))
        continue;
      enum turn_result const result
          = turn_take (session, reply, &order->command);
      if (order->sets_flag
          && game->view.faces[order->command.cell] == FACE_HIDDEN)
        say (reply->out,
             _ ("An earlier move of this line had flagged (%d,%d), so ? took "
                "that flag off."),
             ROW_COLUMN (&game->view.grid, order->command.cell));
      if (result != TURN_DONE || game->status != GAME_PLAYING)
        {
          tell_undone (reply->out, &game->view.grid, orders,
                       i + (result != TURN_REFUSED));
          break;
        }
    }
  return LINE_DONE;
}

enum line_result
line_obey (struct session *session, struct reply *reply, struct span line)
{
  struct orders orders = { 0 };
  struct match const *match = &session->match;
  idx_t const moves = match->moves;
  enum line_result const result
      = understand (reply->out, &match->game.view, line, &orders)
            ? run (session, reply, &orders)
            : LINE_DONE;
  /* The plain game, which a script may be reading, gets no such remark. */
  if (match->moves > moves && (session->accounts || match_is_assisted (match))
      && match->game.opened > 0 && match_awaits_finish (match))
    say (reply->out,
         _ ("There are as many flags as mines; type a to open the rest."));
  free (orders.list.items);
  return result;
}
