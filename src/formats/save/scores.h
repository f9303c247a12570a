/* The table of scores, and the file in which releases up to 1.2 kept it.  The
   manual describes the format.  */

#ifndef FORMATS_SAVE_SCORES_H
#define FORMATS_SAVE_SCORES_H

#include "input/reader.h"
#include "stats/summary.h"

/* The results for one size and kind of board.  */
struct score
{
  struct kind kind;
  uint64_t played, won;
  bool timed; /* Whether there is a best time. */
  uint64_t best_milliseconds;
};

/* In order of size.  Free LIST's items to release it.  */
struct scores
{
  VECTOR (struct score) list;
};

enum scores_result
{
  SCORES_READ,
  SCORES_DAMAGED,
  SCORES_UNUSABLE /* Unreadable, or from a newer version.  */
};

/* Read into the empty SCORES.  A file that does not exist has none.  */
enum scores_result scores_read (struct reader *reader, struct scores *scores);

/* The score for KIND, or null.  */
struct score *scores_find (struct scores const *scores,
                           struct kind const *kind);

/* Count the finished GAME, and return whether it set a best time.  */
bool scores_add (struct scores *scores, struct summary const *game);

static inline bool
score_is_beaten (struct score const *score, struct summary const *game)
{
  return summary_is_timed_win (game)
         && (!score->timed
             || (uint64_t) game->milliseconds < score->best_milliseconds);
}

#endif
