/* A dilemma: a forced guess that is small enough to work out by hand.  */

#ifndef DRILL_DILEMMA_H
#define DRILL_DILEMMA_H

#include "player/advice.h"

enum
{
  MAX_DILEMMA_CELLS = 16,
  MAX_DILEMMA_LAYOUTS = 60
};

/* An uncertain cell.  The counts are of layouts.  */
struct alternative
{
  cell_id cell;
  int mined, won;
  int lost_later; /* It is safe, but a further guess fails.  */
  bool dead;      /* Whether it can show only one number.  */
};

struct dilemma
{
  struct solved const *solved;
  int size, layout_count;
  struct alternative alternatives[MAX_DILEMMA_CELLS];
  /* Bit I of a layout says whether ALTERNATIVES[I] is a mine.  */
  uint16_t layouts[MAX_DILEMMA_LAYOUTS];
  int least_mined, most_won;
};

/* Store in *DILEMMA that of SOLVED, which must last.  Return false unless it
   is one of at most so many LAYOUTS, with a flag on each certain mine and on
   no other cell.  */
bool dilemma_study (struct dilemma *dilemma, struct solved const *solved,
                    int layouts);

/* That of the hidden CELL.  */
struct alternative const *dilemma_at (struct dilemma const *dilemma,
                                      cell_id cell);

/* One that wins most often.  Of equals, it loses least to later guesses.  */
struct alternative const *dilemma_best (struct dilemma const *dilemma);

bool dilemma_is_poor (struct dilemma const *dilemma,
                      struct alternative const *alternative);

/* A guess was safe and showed NUMBER.  All that followed from it has been
   done, and the COUNT cells LEFT are still uncertain.  */
struct aftermath
{
  int number, count;
  cell_id left[MAX_DILEMMA_CELLS];
  bool even; /* Whether each of them is a 50/50.  */
};

/* A best guess and a worse one, as in ADVICE.  If that has no rival, RIVAL is
   zeroed.  */
struct contrast
{
  struct advice advice;
  int layout_count;
  struct alternative best, rival;
  /* Of the rival, if it is worse because of further guesses.  */
  struct aftermath aftermath;
};

/* Store in *CONTRAST one that has the hidden CELL on one side.  */
void dilemma_contrast (struct contrast *contrast,
                       struct dilemma const *dilemma, cell_id cell);

/* What there is to learn from a dilemma.  */
enum idea
{
  IDEA_DEAD,   /* Of the safest cells, all but the best tell nothing.  */
  IDEA_SETTLE, /* The best tells all, and one of the safest does not.  */
  IDEA_COUNT,  /* The safest are the best, so the task is to find one.  */
  IDEA_TOSS,   /* The safest can leave a 50/50, and a riskier one cannot.  */
  IDEAS
};

/* That of DILEMMA, or IDEAS if none fits.  It is the same however the board is
   turned.  */
enum idea dilemma_idea (struct dilemma const *dilemma);

#endif
