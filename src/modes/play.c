/* The game at the prompt: its start, and the loop that reads lines.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/clock.h"
#include "common/message.h"
#include "prompt/narrate.h"
#include "prompt/turn.h"
#include "setup/setup.h"
#include "store/autosave.h"
#include "store/savefile.h"
#include "text/say.h"

static struct match
resume (struct settings const *settings)
{
  struct match match;
  if (!(settings->resume_file
            ? savefile_read (settings->resume_file, false, &match)
            : autosave_read (&match)))
    exit (EXIT_FAILURE);
  if (settings->effort_given)
    match.traits &= ~(unsigned) TRAIT_FAST;
  match.traits |= settings->traits;
  return match;
}

/* Exit unless MATCH can begin somewhere.  */
static void
check_any_start (struct match const *match)
{
  /* A corner has the fewest cells to keep clear.  */
  cell_id const corner = grid_cell (&match->game.view.grid, 1, 1);
  enum deal_result const result
      = deal_check (&match->game.view, match->start, corner);
  if (result != DEAL_DONE)
    setup_refuse (match, corner, result);
}

/* Place MATCH's mines for the cell FIRST, or exit.  */
static void
deal_or_exit (struct match *match, cell_id first)
{
  enum deal_result const result
      = deal_layout (&match->game, match->start, first, match->seed);
  if (result != DEAL_DONE)
    setup_refuse (match, first, result);
  match->dealt = true;
}

static void
greet (struct session *session, cell_id first, bool newcomer)
{
  printf ("\n%s\n", _ ("Let the game begin"));
  if (session_has (session, TRAIT_BRIEF))
    narrate_board (&session->match.game);
  if (first != NO_CELL)
    turn_take (session, &(struct command){ .verb = VERB_OPEN, .cell = first });
  else
    session_reply (session);
  if (newcomer)
    say (stdout,
         _ ("x ROW COLUMN opens a cell, ? ROW COLUMN flags it, h helps, q "
            "quits."));
}

/* Prompt for a command.  The end of the input is a command to quit.  */
static struct command
ask (struct reader *input, struct match const *match)
{
  printf ("%td >> ", match->moves.length);
  struct span line;
  if (!reader_line (input, MAX_LINE, &line) || reader_failed (input))
    {
      putchar ('\n');
      return (struct command){ .verb = VERB_QUIT };
    }
  for (struct span rest; input->in_line;)
    reader_piece (input, &rest);
  return command_parse (line, &match->game.view.grid);
}

/* The moves made, including those that practice took back.  */
static idx_t
actions (struct match const *match)
{
  return match->moves.length + match->slips.length;
}

/* Play until the game ends or the player quits.  Each move typed makes this
   the unfinished game; so does CLAIM at the start, and so does there being
   no other.  */
static void
converse (struct session *session, struct reader *input, bool claim)
{
  struct match const *match = &session->match;
  struct autosave autosave = { 0 };

  for (bool quit = false;;)
    {
      if (session->interactive)
        autosave_update (&autosave, match,
                         claim
                             || (actions (match) > 0 && !autosave_exists ()));
      if (quit || match->game.status != GAME_PLAYING)
        break;

      struct command const command = ask (input, match);
      session_clock (session);
      quit = command.mistake == MISTAKE_NONE && command.verb == VERB_QUIT;
      idx_t const before = actions (match);
      if (!quit)
        turn_take (session, &command);
      claim = actions (match) > before;
      /* Stop at once if nobody can see the game.  */
      if (ferror (stdout))
        flush_output ();
    }
  autosave_close (&autosave);
}

int
play_run (struct settings const *settings)
{
  /* Hold each reply until it is whole and its move is on disk.  */
  setvbuf (stdout, NULL, _IOFBF, 0);

  struct reader input;
  reader_open (&input, "-");
  struct session session
      = { .match = settings->resume ? resume (settings)
                                    : setup_match (settings, &input),
          .color = settings->color,
          .interactive = isatty (STDIN_FILENO) };
  cell_id const first
      = setup_first_cell (settings, &session.match.game.view.grid);
  if (!session.match.dealt)
    {
      if (first != NO_CELL)
        deal_or_exit (&session.match, first);
      else
        check_any_start (&session.match);
    }

  session.clocked = clock_milliseconds ();
  greet (&session, first, settings->no_arguments);
  converse (&session, &input, settings->resume && !settings->resume_file);
  if (session.match.game.status != GAME_PLAYING)
    session_finish (&session);

  bool const failed = reader_report (&input);
  reader_close (&input);
  match_release (&session.match);
  return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
