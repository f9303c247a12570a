/* Carrying out one command at the prompt.  */

#include <config.h>

#include "prompt/turn.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "concat-filename.h"
#include "prompt/coach.h"
#include "prompt/narrate.h"
#include "robot/deal.h"
#include "store/savefile.h"
#include "text/say.h"

/* If MOVE is invalid, reply with the reason and return true.  */
static bool
refuse_move (struct session const *session, struct move move)
{
  struct view const *view = &session->match.game.view;
  enum move_check const check = game_check (&session->match.game, move);
  bool const guarded = move.kind == MOVE_OPEN
                       && view->faces[move.cell] == FACE_FLAG
                       && session_has (session, TRAIT_GUARD_FLAGS);
  if (check == MOVE_VALID && !guarded)
    return false;

  session_reply (session);
  if (guarded)
    say (stdout, _ ("That cell has a flag; take it off first with: ? %d %d"),
         ROW_COLUMN (&view->grid, move.cell));
  else if (check == MOVE_ON_OPEN_CELL)
    say (stdout,
         _ ("Row %d, column %d is already open; choose a hidden cell."),
         ROW_COLUMN (&view->grid, move.cell));
  else if (check == MOVE_NEEDS_NUMBER)
    say (stdout,
         _ ("Row %d, column %d shows no number; c works on an open number."),
         ROW_COLUMN (&view->grid, move.cell));
  else
    say (stdout,
         _ ("That cell shows %d, so c needs as many flags around it, not %d."),
         view->faces[move.cell],
         view_count_around (view, move.cell, FACE_FLAG));
  return true;
}

/* Place the mines for the first cell opened, or reply why not.  */
static bool
deal (struct session *session, cell_id first)
{
  struct match *match = &session->match;
  enum deal_result const result
      = deal_layout (&match->game, match->start, first, match->seed);
  match->dealt = result == DEAL_DONE;
  if (match->dealt)
    return true;

  session_reply (session);
  if (result == DEAL_NO_ROOM)
    say (stdout,
         _ ("There are too many mines for an opening there; try a corner."));
  else
    say (stdout, _ ("Found no board that needs no guess from there; try "
                    "another cell."));
  return false;
}

static void
make_move (struct session *session, struct move move)
{
  struct match *match = &session->match;
  if (refuse_move (session, move)
      || (move.kind == MOVE_OPEN && !match->dealt
          && !deal (session, move.cell)))
    return;

  cell_id const mine = game_mine_hit (&match->game, move);
  if (mine != NO_CELL && session_has (session, TRAIT_PRACTICE))
    {
      coach_slip (session, mine);
      return;
    }

  struct patch const patch = match_play (match, move);
  if (!session_has (session, TRAIT_BRIEF))
    {
      if (match->game.status == GAME_PLAYING)
        session_draw (session);
    }
  else if (mine != NO_CELL)
    say (stdout, _ ("Row %d, column %d is a mine."),
         ROW_COLUMN (&match->game.view.grid, mine));
  else
    narrate_move (&match->game.view, move, patch);
}

static void
save (struct session const *session, struct span typed)
{
  char *name = ximemdup0 (typed.text, typed.length);
  char const *home = getenv ("HOME");
  if (home && strncmp (name, "~/", 2) == 0)
    {
      char *expanded = xconcatenated_filename (home, name + 2, NULL);
      free (name);
      name = expanded;
    }

  enum savefile_result const result = savefile_write (name, &session->match);
  int const errnum = errno;
  session_reply (session);
  if (result == SAVEFILE_WRITTEN)
    say (stdout, _ ("Saved as '%s'; go on later with --resume=FILE."),
         quote_file (name));
  else if (result == SAVEFILE_FOREIGN)
    say (stdout,
         _ ("Not saved: '%s' exists and is not a saved game; choose another "
            "name."),
         quote_file (name));
  else
    say (stdout, _ ("Cannot save as '%s': %s"), quote_file (name),
         strerror (errnum));
  free (name);
}

static void
help (struct session const *session)
{
  session_reply (session);
  command_help ();
  if (!session_has (session, TRAIT_CHOSEN_BOARD))
    say (stdout, _ ("The seed of this game is %ju."),
         (uintmax_t) session->match.seed);
}

void
turn_take (struct session *session, struct command const *command)
{
  struct view const *view = &session->match.game.view;
  if (command->mistake != MISTAKE_NONE)
    {
      session_reply (session);
      command_explain (command, &view->grid);
      return;
    }

  switch (command->verb)
    {
    case VERB_OPEN:
      make_move (session, (struct move){ MOVE_OPEN, command->cell });
      break;
    case VERB_FLAG:
      make_move (session, (struct move){ MOVE_FLAG, command->cell });
      break;
    case VERB_CHORD:
      make_move (session, (struct move){ MOVE_CHORD, command->cell });
      break;
    case VERB_LOOK:
      session_reply (session);
      narrate_look (view, command->cell);
      break;
    case VERB_TIP:
      coach_tip (session);
      break;
    case VERB_ODDS:
      coach_odds (session, command->cell);
      break;
    case VERB_SAVE:
      save (session, command->text);
      break;
    case VERB_HELP:
      help (session);
      break;
    case VERB_REDRAW:
      session_draw (session);
      break;
    case VERB_QUIT:
      break;
    }
}
