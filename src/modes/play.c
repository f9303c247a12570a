/* The game at the prompt: its start, and the loop that reads lines.  */

#include <config.h>

#include "modes/modes.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/message.h"
#include "prompt/line.h"
#include "prompt/move.h"
#include "prompt/narrate.h"
#include "prompt/postgame.h"
#include "prompt/stopwatch.h"
#include "setup/begin.h"
#include "store/history.h"
#include "store/unfinished.h"
#include "text/lines.h"

/* Make REPLY the one before a game's first prompt.  */
static void
greet (struct session *session, struct reply *reply,
       struct beginning beginning)
{
  printf ("\n%s\n", beginning.resumed ? _ ("Resuming your game")
                                      : _ ("Let the game begin"));
  if (session_prefers (session, PREFER_BRIEF))
    narrate_board (reply->out, &session->match.game);
  if (beginning.retried)
    say (reply->out, _ ("This is the game as it stood before move %td."),
         session->match.moves + 1);
  if (beginning.former_first != NO_CELL)
    say (reply->out,
         _ ("The mines are where they were; the first cell then was row %d, "
            "column %d."),
         ROW_COLUMN (&session->match.game.view.grid, beginning.former_first));
  if (beginning.first != NO_CELL)
    move_make (
        session, reply,
        &(struct command){ .verb = VERB_OPEN, .cell = beginning.first });
}

/* Tell the commands to a player who may not know them.  The brief's own
   screens have no such line.  */
static void
tell_newcomer (FILE *out, struct session const *session,
               struct settings const *settings)
{
  if (settings->no_arguments && !settings->modern)
    say (out, _ ("x ROW COLUMN opens a cell, ? flags, h helps, q "
                 "quits.  Try mineswip --modern."));
  else if (settings->no_arguments
           || (session->interactive && isatty (STDOUT_FILENO)
               && !settings->bare_board && !settings->board_alone
               && session->match.game.status == GAME_PLAYING
               && archive_is_empty ()))
    say (out, _ ("x ROW COLUMN opens a cell, ? flags, h helps, q quits."));
}

/* Prompt for a line, begin the REPLY to it, and obey it.  The end of the input
   quits.  */
static enum line_result
take_line (struct session *session, struct reply *reply, struct reader *input)
{
  struct span line;
  bool const typed = line_ask (input, session->match.moves, &line);
  session_clock (session);
  reply_begin (reply, session_scene (session));
  return typed ? line_obey (session, reply, line) : LINE_QUIT_AT_ONCE;
}

/* Send REPLY to a line that came to RESULT, and return whether to go on. */
static bool
answer (struct session const *session, struct reply *reply,
        enum line_result result)
{
  if (result == LINE_QUIT_AT_ONCE)
    reply_drop (reply);
  else
    reply_send (reply, session_scene (session));
  /* Stop at once if nobody can see the game.  */
  if (ferror (stdout))
    flush_output ();
  return result == LINE_DONE;
}

/* Play until the game ends, or the player asks for another, or quits and this
   returns false.  */
static bool
play_game (struct session *session, struct reply *reply, struct reader *input)
{
  enum line_result result = LINE_DONE;
  session_begin_storing (session);
  while (session->match.game.status == GAME_PLAYING)
    {
      postgame_foretell (session, reply);
      if (!answer (session, reply, result))
        return false;
      result = take_line (session, reply, input);
      session_store (session);
      if (session->sequel != SEQUEL_NONE)
        return true;
    }
  postgame_begin (session, reply);
  return answer (session, reply, result);
}

/* Give a game that has just been stored its entry in the history.  The player
   need not wait for that to see its end.  Old games wait too, unless this is
   the LAST.  */
static void
enter_history (bool last)
{
  flush_output ();
  history_catch_up (last);
}

/* Stay after the game, until the player quits or asks for another.  Then
   return true, with REPLY begun.  */
static bool
postgame_loop (struct session *session, struct reply *reply,
               struct reader *input)
{
  if (session->autosave.finished)
    enter_history (false);
  if (session->sequel != SEQUEL_NONE && session->autosave.sound)
    {
      unfinished_give_up (session->autosave.name);
      say (reply->out, _ ("The game that you gave up is kept for --resume, "
                          "until you give up another."));
    }
  autosave_close (&session->autosave);
  while (session->sequel == SEQUEL_NONE)
    {
      enum line_result const result = take_line (session, reply, input);
      if (session->sequel == SEQUEL_DRILLS)
        {
          session->sequel = SEQUEL_NONE;
          fputs (buffer_text (&reply->messages), stdout);
          reply_drop (reply);
          train_after_game (session, input);
          putchar ('\n');
          postgame_offer (stdout);
        }
      else if (session->sequel == SEQUEL_NONE
               && !answer (session, reply, result))
        return false;
    }
  return true;
}

int
play_run (struct settings const *settings)
{
  /* Hold each reply until it is whole.  */
  setvbuf (stdout, NULL, _IOFBF, 0);

  struct reader input;
  reader_open (&input, "-");
  struct session session = { .color = settings->color,
                             .stays = settings->stay,
                             .interactive = isatty (STDIN_FILENO) };
  session.explains_loss
      = session.interactive && isatty (STDOUT_FILENO) && !settings->bare_board;
  struct beginning beginning = begin_session (&session, settings, &input);
  stopwatch_start ();
  struct reply reply;
  reply_begin (&reply, session_scene (&session));
  greet (&session, &reply, beginning);
  tell_newcomer (reply.out, &session, settings);
  while (play_game (&session, &reply, &input) && session.stays
         && postgame_loop (&session, &reply, &input))
    {
      beginning = begin_sequel (&session, settings);
      reply_note_board (&reply, session_scene (&session));
      diagram_clear (&reply.diagram);
      greet (&session, &reply, beginning);
    }
  if (session.autosave.sound && !settings->bare_board
      && !settings->board_alone)
    say (stdout, _ ("The game is kept; mineswip --resume goes on with it."));

  bool const failed = reader_report (&input);
  reader_close (&input);
  bool const stored = session.autosave.finished;
  session_end (&session);
  if (stored)
    enter_history (true);
  return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
