/* The terminal: its size, and color, the only escape sequences that the
   program can send.  */

#ifndef TEXT_TERMINAL_H
#define TEXT_TERMINAL_H

#include <stdbool.h>

struct terminal
{
  bool present;      /* Whether standard output is one.  */
  bool sized;        /* Whether it tells its size. */
  int rows, columns; /* 24 and 80 if it does not tell.  */
};

struct terminal terminal_measure (void);

/* The most bytes that color_put stores.  */
enum
{
  COLORED_SIZE = 48
};

enum emphasis
{
  EMPHASIS_NONE,
  EMPHASIS_FINISHED, /* A number with no hidden neighbor. */
  EMPHASIS_CHANGED,  /* By the last line. */
  EMPHASIS_CHANGED_FINISHED,
  EMPHASIS_BLAST,    /* The mine that exploded. */
  EMPHASIS_SUBJECT,  /* The cell that is spoken of.  */
  EMPHASIS_EVIDENCE, /* A number that proves it.  */
  EMPHASIS_MARK      /* A letter or a sign of that proof.  */
};

/* Store the cell GLYPH at OUT, in its color if it has one; return the end.  */
char *color_put (char *out, char glyph, enum emphasis emphasis);

#endif
