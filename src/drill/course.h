/* A player's progress at drills, and what to set next. */

#ifndef DRILL_COURSE_H
#define DRILL_COURSE_H

#include "drill/drill.h"
#include "stats/weakness.h"

enum
{
  RECENT_DRILLS = 10
};

/* How a drill went. */
struct attempt
{
  enum subject subject;
  bool right;
  int64_t milliseconds;
};

/* Zeroed, this is a newcomer's. */
struct subject_progress
{
  int64_t done, right, milliseconds;
  unsigned int
      recent; /* A bit for each of the latest: whether it was right. */
  int points; /* They rise with right answers, and set the level. */
};

struct course
{
  struct subject_progress subjects[SUBJECTS];
};

void course_note (struct course *course, struct attempt attempt);

/* Whether COURSE has had any drill. */
bool course_is_begun (struct course const *course);

/* How many of the latest drills of PROGRESS there are, and were right. */
int course_recent (struct subject_progress const *progress);
int course_recent_right (struct subject_progress const *progress);

/* The level for the next drill of SUBJECT. */
int course_level (struct course const *course, enum subject subject);

/* The subject for a round's new drill NUMBER, from 0, for a player whose games
   show that WEAKNESS.  */
enum subject course_subject (struct course const *course,
                             struct weakness const *weakness, int number);

/* A number that tells DRILL from others. */
uint64_t course_drill_id (struct drill const *drill);

#endif
