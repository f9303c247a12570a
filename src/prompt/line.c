/* Carrying out a line.  Nothing is obeyed unless all of it is understood.  */

#include <config.h>

#include "prompt/line.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "formats/position/glyphs.h"
#include "prompt/coach.h"
#include "prompt/command-help.h"
#include "prompt/move.h"
#include "prompt/narrate.h"
#include "prompt/postgame.h"
#include "store/savefile.h"
#include "store/state.h"
#include "text/lines.h"
#include "text/redeal.h"

/* Whether CELL of VIEW has a flag once the flags among COMMANDS are done. */
static bool
will_have_flag (struct view const *view, struct commands const *commands,
                cell_id cell)
{
  bool flagged = view->faces[cell] == FACE_FLAG;
  for (idx_t i = 0; i < commands->list.length; i++)
    flagged ^= commands->list.items[i].verb == VERB_FLAG
               && commands->list.items[i].cell == cell;
  return flagged;
}

static void
add_command (struct commands *commands, struct view const *view,
             struct command command)
{
  command.needs_hidden
      = (command.verb == VERB_OPEN || command.verb == VERB_FLAG
         || command.verb == VERB_CLICK)
        && !face_is_open (view->faces[command.cell]);
  command.sets_flag = command.verb == VERB_FLAG
                      && !will_have_flag (view, commands, command.cell);
  VECTOR_PUSH (commands->list, command);
}

struct commands
line_understand (FILE *out, struct span line, struct view const *view,
                 bool stays)
{
  struct commands commands = { 0 };
  do
    {
      struct command command = command_take (&line, &view->grid);
      if (verb_follows_game (command.verb) && !stays)
        command.mistake = MISTAKE_UNKNOWN;
      if (command.mistake != MISTAKE_NONE)
        {
          command_explain (out, &command, &view->grid,
                           commands.list.length > 0 || line.length > 0);
          commands.list.length = 0;
          break;
        }
      do
        add_command (&commands, view, command);
      while (command_advance (&command, &view->grid));
    }
  while (line.length > 0);
  return commands;
}

static void
save (FILE *out, struct session *session, struct span typed)
{
  char *name = user_file (typed);
  if (!name)
    {
      say (out, _ ("Not saved: HOME is not set, so choose a name without ~."));
      return;
    }

  enum savefile_result const result
      = savefile_write (name, &session->match, &session->display);
  int const errnum = errno;
  session->match.past[PAST_EXPOSED] |= result == SAVEFILE_DONE;
  if (result == SAVEFILE_DONE)
    {
      say (out,
           session->match.game.status == GAME_PLAYING
               ? _ ("Saved as '%s'; go on later with --resume=FILE.")
               : _ ("Saved as '%s', for --review and --retry."),
           quote_file (name));
      if (memchr (typed.text, ';', typed.length))
        say (out, _ ("s takes the rest of its line as the name, so nothing "
                     "after ';' was done."));
    }
  else if (result == SAVEFILE_FOREIGN)
    say (out,
         _ ("Not saved: '%s' exists and is not a saved game; choose another "
            "name."),
         quote_file (name));
  else if (result == SAVEFILE_NEWER)
    say (out,
         _ ("Not saved: '%s' is from a newer mineswip; choose another name."),
         quote_file (name));
  else
    say (out, _ ("Cannot save as '%s': %s"), quote_file (name),
         strerror (errnum));
  free (name);
}

static void
inform (FILE *out, struct session const *session)
{
  struct game const *game = &session->match.game;
  struct counter const counter = session_scene (session).counter;
  say (out,
       _ ("Mines not flagged: %d.  Cells still hidden: %d.  Time: %jd s."),
       counter.unflagged, game_hidden (game), (intmax_t) counter.seconds);
}

static void
help (struct session const *session, struct reply *reply)
{
  reply->backdrop = BACKDROP_OPTIONAL;
  command_help (reply->out, session->stays);
  redeal_say (reply->out, &session->match, &session->configured, true);
}

/* Obey COMMAND, which is no move, is not to quit, and does not follow a game.
 */
static void
obey (struct session *session, struct reply *reply,
      struct command const *command)
{
  struct view const *view = &session->match.game.view;
  switch (command->verb)
    {
    case VERB_INFO:
      inform (reply->out, session);
      break;
    case VERB_LOOK:
      if (command->cell == NO_CELL)
        narrate_row (reply->out, view, command->row);
      else
        narrate_look (reply->out, view, command->cell);
      break;
    case VERB_NUDGE:
      coach_nudge (session, reply);
      break;
    case VERB_TIP:
      coach_tip (session, reply, command->cell);
      break;
    case VERB_ODDS:
      coach_odds (session, reply, command->cell);
      break;
    case VERB_SAVE:
      save (reply->out, session, command->file);
      break;
    case VERB_HELP:
      help (session, reply);
      break;
    case VERB_REDRAW:
      reply->backdrop = BACKDROP_ASKED;
      break;
    case VERB_OPEN:
    case VERB_FLAG:
    case VERB_CHORD:
    case VERB_CLICK:
    case VERB_OBVIOUS:
    case VERB_QUIT:
    case VERB_ANOTHER:
    case VERB_RETRY:
    case VERB_REVIEW:
    case VERB_DRILLS:
    case VERB_BOARD:
      break;
    }
}

/* Say that COMMANDS are not done from FIRST on, unless that goes without
   saying.  */
static void
tell_undone (FILE *out, struct grid const *grid,
             struct commands const *commands, idx_t first)
{
  if (commands->list.length == 1 || first == commands->list.length)
    return;
  char const *text = command_quote (&commands->list.items[first], grid);
  idx_t const others = commands->list.length - first - 1;
  if (others == 0)
    say (out, _ ("Not done: %s."), text);
  else
    say (out,
         ngettext ("Not done: %s and the %td command after it.",
                   "Not done: %s and the %td commands after it.", others),
         text, others);
}

bool
line_ask (struct reader *input, idx_t number, struct span *line)
{
  printf ("%td " PROMPT_SIGN " ", number);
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
  struct game const *game = &session->match.game;
  enum game_status const status = game->status;
  struct commands commands
      = line_understand (reply->out, line, &game->view, session->stays);
  enum line_result result = LINE_DONE;
  for (idx_t i = 0; i < commands.list.length; i++)
    {
      struct command const *command = &commands.list.items[i];
      if (command->verb == VERB_QUIT)
        {
          result = i == 0 ? LINE_QUIT_AT_ONCE : LINE_QUIT;
          break;
        }
      if (command->needs_hidden && status == GAME_PLAYING
          && face_is_open (game->view.faces[command->cell]))
        continue;

      /* If this command runs out of memory, those before are not lost.  */
      if (i > 0 && status == GAME_PLAYING)
        session_store (session);
      enum turn_result turn = TURN_DONE;
      reply->final = i == commands.list.length - 1;
      if (postgame_claims (session, command))
        turn = postgame_take (session, reply, command);
      else if (verb_is_move (command->verb))
        turn = move_make (session, reply, command);
      else
        obey (session, reply, command);

      if (command->sets_flag && turn == TURN_DONE
          && game->view.faces[command->cell] == FACE_HIDDEN)
        say (reply->out,
             _ ("An earlier move of this line had flagged (%d,%d), so ? took "
                "that flag off."),
             ROW_COLUMN (&game->view.grid, command->cell));
      if (turn != TURN_DONE || game->status != status
          || session->sequel != SEQUEL_NONE)
        {
          /* The end of the game is to be told first.  */
          tell_undone (
              game->status != status ? reply->postscript.stream : reply->out,
              &game->view.grid, &commands, i + (turn != TURN_REFUSED));
          break;
        }
    }
  free (commands.list.items);
  return result;
}
