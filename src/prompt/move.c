/* Carrying out one command at the prompt.  */

#include <config.h>

#include "prompt/move.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "concat-filename.h"
#include "prompt/coach.h"
#include "prompt/narrate.h"
#include "store/savefile.h"
#include "text/comment.h"
#include "text/redeal.h"
#include "text/say.h"

static void
explain_refusal (FILE *out, struct match const *match, enum refusal refusal,
                 cell_id cell)
{
  struct view const *view = &match->game.view;
  switch (refusal)
    {
    case REFUSAL_GUARDED:
      say (out, _ ("That cell has a flag; take it off first with: ? %d %d"),
           ROW_COLUMN (&view->grid, cell));
      break;
    case REFUSAL_OPEN_CELL:
      coach_refuse_open (out, view, cell);
      break;
    case REFUSAL_SHOWN_MINE:
      say (out,
           _ ("Row %d, column %d is a mine that you have hit; it counts as "
              "flagged."),
           ROW_COLUMN (&view->grid, cell));
      break;
    case REFUSAL_NO_NUMBER:
      say (out,
           _ ("Row %d, column %d shows no number; c works on an open number."),
           ROW_COLUMN (&view->grid, cell));
      break;
    case REFUSAL_FLAG_COUNT:
      say (out,
           _ ("That cell shows %d, so c needs as many flags around it, not "
              "%d."),
           view->faces[cell], view_count_marks (view, cell));
      break;
    case REFUSAL_NOTHING_OBVIOUS:
      say (out, _ ("Nothing is obvious now; open a cell with x, or type t for "
                   "a tip."));
      break;
    case REFUSAL_NO_ROOM:
      say (out,
           _ ("There are too many mines for an opening there; try a corner."));
      break;
    case REFUSAL_NOT_DEALT:
      say (out, match->start > START_NO_GUESS
                    ? _ ("Found no board of that tier from there; try another "
                         "cell, or another tier.")
                    : _ ("Found no board that needs no guess from there; try "
                         "another cell."));
      break;
    case REFUSAL_NONE:
    case REFUSAL_GAME_OVER:
    case REFUSAL_NO_MINE:
      break;
    }
}

static enum turn_result
make_move (struct session *session, struct reply *reply, enum event_kind kind,
           cell_id cell)
{
  struct match const *match = &session->match;
  struct view const *view = &match->game.view;
  bool const brief = session_prefers (session, PREFER_BRIEF);
  struct changes changes
      = { .view = view,
          .sweeping = kind == EVENT_OBVIOUS
                      || (kind != EVENT_FLAG && match->rules[RULE_ASSIST]) };
  struct witness const witness = narrate_witness (&changes);
  struct ruling const ruling
      = session_apply (session, kind, cell, brief ? &witness : NULL);
  cell_id const mine = ruling.blast.mine;
  if (brief && mine == NO_CELL && ruling.refusal == REFUSAL_NONE)
    {
      narrate_move (reply->out, &match->game, &changes, kind, cell,
                    ruling.uncovered);
      if (ruling.uncovered.cells > NEIGHBORS)
        narrate_remainder (reply->out, &match->game);
    }
  free (changes.swept.items);
  if (ruling.refusal != REFUSAL_NONE)
    {
      explain_refusal (reply->out, match, ruling.refusal, cell);
      return TURN_REFUSED;
    }

  if (mine != NO_CELL && match->game.status == GAME_PLAYING)
    {
      say (reply->out,
           _ ("Row %d, column %d is a mine.  That move is taken back, as slip "
              "%td."),
           ROW_COLUMN (&view->grid, mine), match->counts[EVENT_SLIP]);
      reply->backdrop = BACKDROP_EXCERPT;
      reply->spotlight = (struct spotlight){ .subject = mine };
      coach_blast (session, reply,
                   (struct event){ kind, { cell }, match->milliseconds });
      return TURN_SLIPPED;
    }

  /* What was said before this move is no longer on the board.  */
  reply->spotlight = (struct spotlight){ .subject = NO_CELL };
  reply->backdrop = BACKDROP_USUAL;
  session->blast = mine;
  if (brief && mine != NO_CELL && !session->explains_loss)
    say (reply->out, _ ("Row %d, column %d is a mine."),
         ROW_COLUMN (&view->grid, mine));
  if (session->judge && (mine == NO_CELL || !session->explains_loss))
    comment_fair (reply->out, &session->judgement);
  return TURN_DONE;
}

/* Make the move that CELL alone stands for. */
static enum turn_result
click (struct session *session, struct reply *reply, cell_id cell)
{
  struct view const *view = &session->match.game.view;
  enum face const face = view->faces[cell];
  if (face != FACE_FLAG)
    return make_move (session, reply,
                      face_is_open (face) && face != FACE_BLANK ? EVENT_CHORD
                                                                : EVENT_OPEN,
                      cell);
  explain_refusal (reply->out, &session->match, REFUSAL_GUARDED, cell);
  return TURN_REFUSED;
}

/* Return the new name that TYPED means, or null if it needs a missing home. */
static char *
expand_name (struct span typed)
{
  char *name = ximemdup0 (typed.text, typed.length);
  if (name[0] != '~' || (name[1] && name[1] != '/'))
    return name;
  char const *home = getenv ("HOME");
  char *expanded
      = home && *home
            ? xconcatenated_filename (home, name + 1 + (name[1] == '/'), NULL)
            : NULL;
  free (name);
  return expanded;
}

static void
save (FILE *out, struct session *session, struct span typed)
{
  char *name = expand_name (typed);
  if (!name)
    {
      say (out, _ ("Not saved: HOME is not set, so choose a name without ~."));
      return;
    }

  enum savefile_result const result
      = savefile_write (name, true, &session->match, &session->display);
  int const errnum = errno;
  session->match.past[PAST_EXPOSED] |= result == SAVEFILE_WRITTEN;
  if (result == SAVEFILE_WRITTEN)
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
  struct counter const counter = session_counter (session);
  say (out,
       _ ("Mines not flagged: %d.  Cells still hidden: %d.  Time: %jd s."),
       counter.unflagged, game_hidden (game), (intmax_t) counter.seconds);
}

static void
help (struct session const *session, struct reply *reply)
{
  reply->backdrop = BACKDROP_OPTIONAL;
  command_help (reply->out);
  redeal_say (reply->out, &session->match, true);
}

enum turn_result
turn_take (struct session *session, struct reply *reply,
           struct command const *command)
{
  struct view const *view = &session->match.game.view;
  switch (command->verb)
    {
    case VERB_OPEN:
      return make_move (session, reply, EVENT_OPEN, command->cell);
    case VERB_FLAG:
      return make_move (session, reply, EVENT_FLAG, command->cell);
    case VERB_CHORD:
      return make_move (session, reply, EVENT_CHORD, command->cell);
    case VERB_CLICK:
      return click (session, reply, command->cell);
    case VERB_OBVIOUS:
      return make_move (session, reply, EVENT_OBVIOUS, NO_CELL);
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
    case VERB_QUIT:
    case VERB_ANOTHER:
    case VERB_RETRY:
    case VERB_REVIEW:
    case VERB_BOARD:
      break;
    }
  return TURN_DONE;
}
