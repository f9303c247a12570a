/* Comparing someone's answer for minefields with the right one, as both
   stream.  */

#ifndef FIELDS_ANSWER_H
#define FIELDS_ANSWER_H

#include <stdio.h>

#include "input/reader.h"

enum flaw_kind
{
  FLAW_NONE,
  /* In presentation alone.  */
  FLAW_EMPTY_LINES, /* Before the line, there are too many or too few.  */
  FLAW_LAST_EMPTY_LINES,
  FLAW_BLANK_LINE, /* Where an empty one is due.  */
  FLAW_BLANKS,
  FLAW_UNENDED,
  /* In substance.  */
  FLAW_WRONG_LINE,
  FLAW_MISSING_LINE,
  FLAW_EXTRA_LINE
};

enum
{
  SNIPPET_SIZE = 40
};

/* The start of some text.  */
struct snippet
{
  int length;
  char text[SNIPPET_SIZE];
};

struct answer_flaw
{
  enum flaw_kind kind;
  intmax_t line; /* Of the answer.  */
  uintmax_t field;
  uintmax_t row; /* 0 for the heading.  */
  idx_t column;
  /* For a heading, the lines; for a row, what is at COLUMN, or nothing if the
     line ends there.  */
  struct snippet due, found;
  uintmax_t empty_due, empty_found;
};

/* Zeroed but for the first two members.  */
struct answer_check
{
  struct reader *reader; /* Of the answer.  */
  bool bare;             /* Whether it is to have only the rows.  */

  /* The first flaw in substance, or else in presentation.  */
  struct answer_flaw flaw;
  uintmax_t field, row, empty_due;
};

static inline bool
answer_is_wrong (struct answer_flaw const *flaw)
{
  return flaw->kind == FLAW_WRONG_LINE || flaw->kind == FLAW_MISSING_LINE
         || flaw->kind == FLAW_EXTRA_LINE;
}

/* Compare on with TEXT: whole lines of the right answer, headings and all.  */
void answer_compare (struct answer_check *check, struct span text);

/* The right answer has ended.  */
void answer_finish (struct answer_check *check);

/* In verdict.c: print the judge's words, and then where FLAW is, if there is
   one.  */
void verdict_print (FILE *out, struct answer_flaw const *flaw);

#endif
