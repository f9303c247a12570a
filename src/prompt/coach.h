/* The solver's part in a game at the prompt.  */

#ifndef PROMPT_COACH_H
#define PROMPT_COACH_H

#include "prompt/reply.h"

/* Whether CELL is open.  If so, ask for a hidden one.  */
bool coach_refuse_open (FILE *out, struct view const *view, cell_id cell);

/* Give a tip about CELL, or the simplest if it is NO_CELL. */
void coach_tip (struct session *session, struct reply *reply, cell_id cell);

/* Give a part of that tip, and more each time until a move is made. */
void coach_nudge (struct session *session, struct reply *reply);

/* Give the odds of CELL, or of every cell if it is NO_CELL.  */
void coach_odds (struct session *session, struct reply *reply, cell_id cell);

/* Say what the MOVE just made was worth, which hit a mine, and what was
   better.  A loss has a proof only where strict fair play punished a guess,
   and then a picture, as the board that they speak of is gone.  */
void coach_blast (struct session const *session, struct reply *reply,
                  struct event move);

#endif
