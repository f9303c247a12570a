/* The review of a game, for people and for programs.  */

#ifndef TEXT_REPORT_REVIEW_H
#define TEXT_REPORT_REVIEW_H

#include <stdio.h>

#include "formats/record.h"
#include "judge/review.h"

struct report_style
{
  bool color;
  bool at_prompt;   /* Where r retries. */
  bool brief;       /* Draw nothing. */
  bool no_retry;    /* No command would retry the game. */
  char const *file; /* What --retry needs to be told, or null. */
};

/* Tell of RECORD, which is at its end, and whose moves REVIEW has counted and
   explained.  */
void report_game (FILE *out, struct record const *record,
                  struct review const *review, struct report_style style);

/* Sum up GAMES games, of which WON were won, with COUNTS moves of each grade.
 */
void report_total (FILE *out, idx_t games, idx_t won,
                   idx_t const counts[GRADES]);

#endif
