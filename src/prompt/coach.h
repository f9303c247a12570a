/* The solver's part in a game at the prompt.  Each function gives the whole
   reply to a line.  */

#ifndef PROMPT_COACH_H
#define PROMPT_COACH_H

#include "prompt/session.h"

void coach_tip (struct session *session);

/* Give the odds of CELL, or of every cell if it is NO_CELL.  */
void coach_odds (struct session *session, cell_id cell);

/* Count and explain the hit on MINE, which practice takes back.  */
void coach_slip (struct session *session, cell_id mine);

#endif
