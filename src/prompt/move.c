/* Making a move at the prompt, and saying what came of it.  */

#include <config.h>

#include "prompt/move.h"

#include <stdlib.h>

#include "common/message.h"
#include "prompt/coach.h"
#include "prompt/narrate.h"
#include "text/lines.h"
#include "text/proof/move-worth.h"

static enum turn_result
refuse (FILE *out, struct match const *match, enum refusal refusal,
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
  return TURN_REFUSED;
}

/* The kind of move that COMMAND stands for in VIEW.  */
static enum event_kind
kind_of_move (struct command const *command, struct view const *view)
{
  static enum event_kind const kinds[] = { [VERB_OPEN] = EVENT_OPEN,
                                           [VERB_FLAG] = EVENT_FLAG,
                                           [VERB_CHORD] = EVENT_CHORD,
                                           [VERB_CLICK] = EVENT_OPEN,
                                           [VERB_OBVIOUS] = EVENT_OBVIOUS };
  enum face const face = view->faces[command->cell];
  return command->verb == VERB_CLICK && face_is_open (face)
                 && face != FACE_BLANK
             ? EVENT_CHORD
             : kinds[command->verb];
}

/* Tell of the EVENT that hit MINE, and that practice took back.  */
static void
tell_slip (struct session const *session, struct reply *reply,
           struct event event, cell_id mine)
{
  say (reply->out,
       _ ("You hit a mine.  That move is taken back, as slip %td."),
       session->match.counts[EVENT_SLIP]);
  coach_slip (session, reply, event, mine);
}

enum turn_result
move_make (struct session *session, struct reply *reply,
           struct command const *command)
{
  struct match *match = &session->match;
  struct view const *view = &match->game.view;
  struct event const event = { kind_of_move (command, view),
                               { command->cell },
                               match->milliseconds };
  if (command->verb == VERB_CLICK && view->faces[event.cell] == FACE_FLAG)
    return refuse (reply->out, match, REFUSAL_GUARDED, event.cell);

  bool const brief = session_prefers (session, PREFER_BRIEF);
  struct changes changes = { .view = view,
                             .sweeping = event.kind == EVENT_OBVIOUS
                                         || (event.kind != EVENT_FLAG
                                             && match->rules[RULE_ASSIST]) };
  struct witness const narrator = narrate_witness (&changes);
  struct witness const *witness = brief ? &narrator : NULL;
  struct judgement judgement = { 0 };
  struct ruling const ruling
      = session->judge
            ? judge_apply (session->judge, event, witness, &judgement)
            : match_apply (match, event, witness);

  cell_id const mine = ruling.blast.mine;
  if (brief && mine == NO_CELL && ruling.refusal == REFUSAL_NONE)
    {
      narrate_move (reply->out, &match->game, &changes, event.kind, event.cell,
                    ruling.uncovered);
      if (ruling.uncovered.cells > NEIGHBORS)
        narrate_remainder (reply->out, &match->game);
    }
  free (changes.swept.items);
  if (ruling.refusal != REFUSAL_NONE)
    return refuse (reply->out, match, ruling.refusal, event.cell);
  if (mine != NO_CELL && match->game.status == GAME_PLAYING)
    {
      tell_slip (session, reply, event, mine);
      return TURN_SLIPPED;
    }

  /* What was said before this move is no longer on the board.  */
  diagram_clear (&reply->diagram);
  reply->backdrop = BACKDROP_USUAL;
  session->blast = mine;
  if (brief && mine != NO_CELL && !session->explains_loss)
    say (reply->out, _ ("Row %d, column %d is a mine."),
         ROW_COLUMN (&view->grid, mine));
  if (mine == NO_CELL || !session->explains_loss)
    worth_say_fair (reply->out, &judgement);
  return TURN_DONE;
}
