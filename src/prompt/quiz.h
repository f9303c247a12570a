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
  struct proof tip;
  int nudges;
  struct claim claim; /* The answer, once its cell is not NO_CELL.  */
};

/* Give QUIZ, whose scene has its looks, the DRILL, which must outlast it.
   Return false if that has no tip, as only a forged file's can.  */
bool quiz_begin (struct quiz *quiz, struct drill const *drill);
void quiz_end (struct quiz *quiz);

/* Obey LINE up to any answer in it.  Return false if it quits. */
bool quiz_obey (struct quiz *quiz, struct reply *reply, struct span line);

#endif
