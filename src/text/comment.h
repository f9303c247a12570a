/* The judge's findings on a move, in sentences.  A loss, a slip and a review
   all use these.  */

#ifndef TEXT_COMMENT_H
#define TEXT_COMMENT_H

#include <stdio.h>

#include "judge/hindsight.h"
#include "text/render.h"

/* Say what the move on GRID was worth, and name the wrong flags that it
   trusted.  */
void comment_worth (FILE *out, struct grid const *grid,
                    struct judgement const *judgement);

/* Say if fair play spared the move, or had to leave it to chance. */
void comment_fair (FILE *out, struct judgement const *judgement);

/* Say what was better, with the proofs if PROVE.  Return the cells named. */
struct spotlight comment_better (FILE *out, struct hindsight const *hindsight,
                                 bool prove);

/* Draw the cells NAMED as the player saw them, with the move and the better
   one marked, after a line that says how.  */
void comment_draw (FILE *out, struct hindsight const *hindsight,
                   struct spotlight const *named, bool color);

/* CHANCE in percent.  One decimal of it shows 0 or 100 only for a
   certainty.  */
double comment_percent (double chance);

#endif
