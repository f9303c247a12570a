/* What a message shows on the board, and the names that it has for cells.

   A message asks for the name of each set of hidden cells that it speaks of.
   In a lettered diagram, the cells that it never tells apart get one letter,
   and those that it settles get o or *.  Otherwise a name is a list of
   (ROW,COLUMN).  Either way the diagram learns which cells must be in sight.
 */

#ifndef TEXT_DIAGRAM_H
#define TEXT_DIAGRAM_H

#include <stdio.h>

#include "attribute.h"
#include "board/vector.h"
#include "board/view.h"

struct cell_set
{
  cell_id const *cells;
  int count;
};

struct mark
{
  cell_id cell;
  char glyph; /* What to draw in its place, or 0.  */
  /* Whether all its neighbors must be in sight too.  An open cell is then a
     number that the message argues from.  */
  bool surrounded;

  /* The rest is for diagram.c to choose the glyph.  */
  bool goal;      /* The cell that a proof is about always gets its sign.  */
  bool unclear;   /* Its sign would not tell it from another cell.  */
  char sign;      /* SIGN_SAFE or SIGN_MINE, or 0 if it is not settled.  */
  int settled_at; /* By which conclusion, from 1.  */
  int group;      /* 0 until it is named.  */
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

  int groups, conclusions;
  bool changed;
  VECTOR (char *) phrases;
};

/* Release DIAGRAM, and leave it zeroed.  */
void diagram_clear (struct diagram *diagram);

/* The mark of CELL, or null.  */
struct mark const *diagram_mark (struct diagram const *diagram, cell_id cell);

/* Keep CELL and its neighbors in sight.  */
void diagram_show (struct diagram *diagram, cell_id cell);

/* Keep CELL in sight.  If DIAGRAM is lettered and GLYPH is not 0, draw that
   there, unless the cell has a name.  */
void diagram_draw (struct diagram *diagram, cell_id cell, char glyph);

/* Have TELL write a message to OUT, with the names of DIAGRAM.  It is first
   called on trial, to learn the sets, so it must always say the same.  */
typedef void diagram_teller (FILE *out, struct diagram *diagram,
                             void const *context);
void diagram_tell (struct diagram *diagram, FILE *out, diagram_teller *tell,
                   void const *context);

/* The rest are for TELL to call.  Their texts last until it returns.  */

/* What follows proves CELL to be a MINE, or safe.  */
void diagram_aim (struct diagram *diagram, cell_id cell, bool mine);

/* From here on, SET is known to be MINES, or safe.  */
void diagram_settle (struct diagram *diagram, struct cell_set set, bool mines);

/* Whether CELL is known by now to be a MINE, or safe.  */
bool diagram_has_settled (struct diagram const *diagram, cell_id cell,
                          bool mine);

/* The name of SET, in a sentence about the NUMBER that it touches, or about
   NO_CELL.  If other cells have the same sign, it says "next to it".  */
char const *diagram_name (struct diagram *diagram, struct cell_set set,
                          cell_id number);

/* Likewise, where the sentence itself says that NUMBER touches them; or if
   that is NO_CELL, where it leaves no doubt which cells are meant.  */
char const *diagram_name_touched (struct diagram *diagram, struct cell_set set,
                                  cell_id number);

/* Return a text that FORMAT makes of such names.  */
char const *diagram_phrase (struct diagram *diagram, char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 2, 3));

#endif
