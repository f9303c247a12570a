/* One drill at the prompt. */

#ifndef PROMPT_QUIZ_H
#define PROMPT_QUIZ_H

#include "drill/drill.h"
#include "input/scan.h"
#include "prompt/reply.h"

struct quiz
{
  struct scene scene;
  struct drill const *drill;
  struct solved solved;
  struct proof tip;       /* Of a drill with a pattern.  */
  struct dilemma dilemma; /* Of one in guessing.  */
  int nudges;
  struct claim claim; /* The answer, once its cell is not NO_CELL.  */
};

/* Give QUIZ, whose scene has its looks, the DRILL, which must outlast it.
   Return false if that has no answer, as only a forged file's can.  */
bool quiz_begin (struct quiz *quiz, struct drill const *drill);
void quiz_end (struct quiz *quiz);

static inline bool
quiz_is_guess (struct quiz const *quiz)
{
  return quiz->drill->subject == SUBJECT_GUESS;
}

/* Obey LINE up to any answer in it.  Return false if it quits. */
bool quiz_obey (struct quiz *quiz, struct reply *reply, struct span line);

#endif
