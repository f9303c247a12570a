/* The table of scores.  The manual describes the format.  */

#ifndef FORMATS_SAVE_SCORES_H
#define FORMATS_SAVE_SCORES_H

#include <stdio.h>

#include "board/kind.h"
#include "input/reader.h"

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

void scores_write (FILE *stream, struct scores const *scores);

/* Count the finished MATCH, and return whether it set a best time.  */
bool scores_add (struct scores *scores, struct match const *match);

#endif
