/* The solver's part in a game at the prompt.  */

#ifndef PROMPT_COACH_H
#define PROMPT_COACH_H

#include "prompt/session.h"

/* Whether CELL is open.  If so, ask for a hidden one.  */
bool coach_refuse_open (FILE *out, struct view const *view, cell_id cell);

/* Give a tip about CELL, or the simplest if it is NO_CELL. */
void coach_tip (struct session *session, struct reply *reply, cell_id cell);

/* Give a part of that tip, and more each time until a move is made. */
void coach_nudge (struct session *session, struct reply *reply);

/* Give the odds of CELL, or of every cell if it is NO_CELL.  */
void coach_odds (struct session *session, struct reply *reply, cell_id cell);

/* Say what MOVE was worth, and what was better.  It has just hit MINE, and was
   taken back.  */
void coach_slip (struct session const *session, struct reply *reply,
                 struct event move, cell_id mine);

/* Likewise for the move that has lost the game.  The account has a picture of
   its own, as the board that it speaks of is gone.  */
void coach_loss (struct session const *session, struct reply *reply);

#endif
