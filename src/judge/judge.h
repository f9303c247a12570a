/* Judging the moves of a game, each by what the player saw just before it.  */

#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "board/match.h"

enum grade
{
  GRADE_START,
  GRADE_SAFE,
  GRADE_FORCED, /* No cell was safe, or it was a 50/50 for good.  */
  GRADE_EARLY,  /* A guess, with safe cells only beyond GRADE_REACH.  */
  GRADE_MISSED, /* A guess, with a safe cell within it.  */
  GRADE_BLUNDER,
  GRADES
};

enum
{
  GRADE_REACH = 2
};

/* A move that went on by itself is judged at its riskiest point, or where it
   exploded.  */
struct judgement
{
  idx_t move; /* As the prompt counts, from 1.  */
  struct event event;
  enum grade grade;
  cell_id cell; /* The riskiest that it opened.  */
  double risk, least;
  double danger; /* The chance of a mine in any of its cells.  */
  bool midway; /* Whether cells had opened in this move before that point.  */
  bool endless_fifty_fifty;
  bool estimated; /* Whether the odds are not exact.  */
  struct blast blast;
};

struct grader;

/* Take MATCH back to its start, to be played again by grader_next.  The solver
   must take a board of its size.  */
struct grader *grader_new (struct match *match);
void grader_free (struct grader *grader);

/* Play on through the next move that opens cells, and judge it.  Return false
   once the match is back at its end.  */
bool grader_next (struct grader *grader, struct judgement *judgement);

/* What the player saw at the point last judged, unless that was safe.  */
struct view const *grader_seen (struct grader const *grader);

#endif
