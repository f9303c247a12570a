/* The course of drills.  Three right answers lead up a level, and a wrong one
   costs as much as two of them.  */

#include <config.h>

#include "drill/course.h"

#include "minmax.h"

enum
{
  LEVEL_POINTS = 3,
  LOST_POINTS = 2,
  MAX_POINTS = DRILL_LEVELS * LEVEL_POINTS,
  /* One new drill in so many is not of the weakest pattern. */
  VARIETY = 3
};

void
course_note (struct course *course, struct attempt attempt)
{
  struct subject_progress *progress = &course->subjects[attempt.subject];
  progress->done++;
  progress->right += attempt.right;
  progress->milliseconds += MIN (attempt.milliseconds, INT32_MAX);
  progress->recent
      = (progress->recent << 1 | attempt.right) % (1U << RECENT_DRILLS);
  progress->points = attempt.right ? MIN (MAX_POINTS, progress->points + 1)
                                   : MAX (0, progress->points - LOST_POINTS);
}

bool
course_is_begun (struct course const *course)
{
  for (int i = 0; i < SUBJECTS; i++)
    if (course->subjects[i].done > 0)
      return true;
  return false;
}

int
course_recent (struct subject_progress const *progress)
{
  return (int) MIN (progress->done, RECENT_DRILLS);
}

int
course_recent_right (struct subject_progress const *progress)
{
  int right = 0;
  for (unsigned int bits = progress->recent; bits; bits &= bits - 1)
    right++;
  return right;
}

int
course_level (struct course const *course, enum subject subject)
{
  return MIN (DRILL_LEVELS - 1,
              course->subjects[subject].points / LEVEL_POINTS);
}

static bool
is_mastered (struct course const *course, enum subject subject)
{
  return course->subjects[subject].points == MAX_POINTS;
}

/* The weakest subject, or failing that the pattern most missed lately, of
   those that COURSE has yet to master.  SUBJECTS if none of those was missed.
 */
static enum subject
focus_of (struct course const *course, struct weakness const *weakness)
{
  if (weakness->guessing && !is_mastered (course, SUBJECT_GUESS))
    return SUBJECT_GUESS;
  enum pattern focus = PATTERNS;
  int64_t most = 0;
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    {
      int64_t const urgency = pattern == weakness->pattern
                                  ? INT64_MAX
                                  : weakness->recent.mistakes[pattern];
      if (urgency > most && !is_mastered (course, subject_of (pattern)))
        {
          focus = pattern;
          most = urgency;
        }
    }
  return subject_of (focus);
}

enum subject
course_subject (struct course const *course, struct weakness const *weakness,
                int number)
{
  enum subject const focus = focus_of (course, weakness);
  if (focus != SUBJECTS && number % VARIETY < VARIETY - 1)
    return focus;

  /* The first at the lowest level; and once all are at the top, the one
     drilled least.  */
  enum pattern chosen = PATTERN_SINGLE;
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    {
      int const level = course_level (course, subject_of (pattern));
      int const lowest = course_level (course, subject_of (chosen));
      if (level < lowest
          || (lowest == DRILL_LEVELS - 1
              && course->subjects[pattern].done
                     < course->subjects[chosen].done))
        chosen = pattern;
    }
  return subject_of (chosen);
}

uint64_t
course_drill_id (struct drill const *drill)
{
  struct view const *view = &drill->view;
  uint64_t id
      = rng_mix ((uint64_t) view->grid.columns << 32 | (uint64_t) view->mines);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (view->faces[cell] != FACE_BORDER)
      id = rng_mix (id + view->faces[cell]);
  return id;
}
