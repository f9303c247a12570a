/* Fitting a board and its text on the screen.  A message says what it has to
   say, and its diagram which cells it speaks of.  Only this counts lines.  */

#ifndef TEXT_BOARD_FIT_H
#define TEXT_BOARD_FIT_H

#include <stdio.h>

#include "text/board/style.h"

/* What becomes of a board that does not fit a terminal with its text.  */
enum backdrop
{
  BACKDROP_USUAL,   /* It is drawn whole, unless the player listens.  */
  BACKDROP_ASKED,   /* It is drawn whole in any case.  */
  BACKDROP_EXCERPT, /* The part around the diagram or the focus will do.  */
  BACKDROP_OPTIONAL /* It is left out.  */
};

/* All that is printed before a prompt, from the top down.  */
struct page
{
  char const *preface;
  struct view const *view; /* Null for no board.  */
  char const *messages;
  /* An explanation.  It is left out, with the diagram, rather than push the
     messages off the screen.  */
  char const *details;
  char const *closing;

  struct style style;
  enum backdrop backdrop;
  /* The middle of an excerpt if the diagram is empty.  With NO_CELL, nothing
     less than the whole board will do.  */
  cell_id focus;
  bool redraws; /* Whether Enter will draw the whole board.  */
};

/* Print PAGE to standard output.  */
void fit_page (struct page page);

/* Draw the small picture of DIAGRAM, with the paragraphs of TEXT beside it or
   under it.  */
void fit_picture (FILE *out, struct diagram const *diagram, char const *text);

#endif
