/* What a message shows on the board: the cells that must be in sight, and the
   marks to draw on some of them.  */

#ifndef TEXT_BOARD_DIAGRAM_H
#define TEXT_BOARD_DIAGRAM_H

#include "board/vector.h"
#include "board/view.h"

struct mark
{
  cell_id cell;
  char glyph; /* What to draw in its place, or 0.  */
  /* Whether all its neighbors must be in sight too.  An open cell is then a
     number that the message argues from.  */
  bool surrounded;

  /* The rest is for cell-names.c to choose the glyph.  */
  bool goal;      /* The cell that a proof is about always gets its sign.  */
  bool unclear;   /* Its sign would not tell it from another cell.  */
  char sign;      /* One of the signs in glyphs.h, or 0.  */
  int settled_at; /* By which conclusion, from 1.  */
  int group;      /* 0 until it is named.  */
  /* Whether some supposition would make it safe, or a mine.  */
  bool would_be_safe, would_be_mine;
};

/* A zeroed one shows nothing.  */
struct diagram
{
  struct view const *view; /* Only while cells are added.  */
  bool lettered;
  /* Whether the message has a picture of its own, and that has color.  */
  bool pictured, color;
  cell_id subject; /* What color is to point at, or NO_CELL.  */
  cell_id played;  /* What an excerpt puts in brackets, or NO_CELL.  */
  VECTOR (struct mark) marks;

  /* The rest is for cell-names.c too.  */
  int groups, conclusions;
  bool changed;
  VECTOR (char *) phrases;
};

/* Release DIAGRAM, and leave it zeroed.  */
void diagram_clear (struct diagram *diagram);

/* The mark of CELL, or null.  */
struct mark const *diagram_mark (struct diagram const *diagram, cell_id cell);

/* Likewise, but add one if need be.  That may move the others.  */
struct mark *diagram_add (struct diagram *diagram, cell_id cell);

/* Keep CELL and its neighbors in sight.  */
void diagram_show (struct diagram *diagram, cell_id cell);

/* Keep CELL in sight.  If DIAGRAM is lettered and GLYPH is not 0, draw that
   there, unless the cell has a name.  */
void diagram_draw (struct diagram *diagram, cell_id cell, char glyph);

#endif
