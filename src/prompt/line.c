/* Carrying out a line.  Nothing is obeyed unless all of it is understood.  */

#include <config.h>

#include "prompt/line.h"

#include <stdlib.h>

#include "common/message.h"
#include "prompt/move.h"
#include "prompt/postgame.h"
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
understand (FILE *out, struct session const *session, struct span line,
            struct orders *orders)
{
  struct view const *view = &session->match.game.view;
  do
    {
      struct command command = command_take (&line, &view->grid);
      if (verb_follows_game (command.verb) && !session->stays)
        command.mistake = MISTAKE_UNKNOWN;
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
  enum game_status const status = game->status;
  for (idx_t i = 0; i < orders->list.length; i++)
    {
      struct order const *order = &orders->list.items[i];
      if (order->command.verb == VERB_QUIT)
        return i == 0 ? LINE_QUIT_AT_ONCE : LINE_QUIT;
      if (order->needs_hidden && status == GAME_PLAYING
          && face_is_open (game->view.faces[order->command.cell]))
        continue;
      enum turn_result const result
          = postgame_claims (session, &order->command)
                ? postgame_take (session, reply, &order->command)
                : turn_take (session, reply, &order->command);
      if (order->sets_flag && result == TURN_DONE
          && game->view.faces[order->command.cell] == FACE_HIDDEN)
        say (reply->out,
             _ ("An earlier move of this line had flagged (%d,%d), so ? took "
                "that flag off."),
             ROW_COLUMN (&game->view.grid, order->command.cell));
      if (result != TURN_DONE || game->status != status
          || session->sequel != SEQUEL_NONE)
        {
          tell_undone (reply->out, &game->view.grid, orders,
                       i + (result != TURN_REFUSED));
          break;
        }
    }
  return LINE_DONE;
}

bool
line_ask (struct reader *input, idx_t number, struct span *line)
{
  printf ("%td >> ", number);
  bool const typed
      = reader_line (input, MAX_LINE, line) && !reader_failed (input);
  for (struct span rest; typed && input->in_line;)
    reader_piece (input, &rest);
  if (!typed)
    putchar ('\n');
  return typed;
}

enum line_result
line_obey (struct session *session, struct reply *reply, struct span line)
{
  struct orders orders = { 0 };
  enum line_result const result
      = understand (reply->out, session, line, &orders)
            ? run (session, reply, &orders)
            : LINE_DONE;
  free (orders.list.items);
  return result;
}
