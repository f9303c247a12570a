/* The names that a message has for sets of hidden cells.

   In a lettered diagram, the cells that it never tells apart get one letter,
   and those that it settles get o or *.  Otherwise a name is a list of
   (ROW,COLUMN).  Either way the diagram learns which cells must be in sight.
   A name lasts until the diagram is cleared.  */

#ifndef TEXT_PROOF_CELL_NAMES_H
#define TEXT_PROOF_CELL_NAMES_H

#include "attribute.h"
#include "text/board/diagram.h"

struct cell_set
{
  cell_id const *cells;
  int count;
};

/* What follows proves CELL to be a MINE, or safe.  */
void names_aim (struct diagram *diagram, cell_id cell, bool mine);

/* CELL is a better move.  It gets a + unless what follows proves it safe.  */
void names_recommend (struct diagram *diagram, cell_id cell);

/* From here on, SET is known to be MINES, or safe.  */
void names_settle (struct diagram *diagram, struct cell_set set, bool mines);

/* By what is supposed, SET would be MINES, or safe.  */
void names_suppose (struct diagram *diagram, struct cell_set set, bool mines);

/* Whether CELL is known by now to be a MINE, or safe.  */
bool names_has_settled (struct diagram const *diagram, cell_id cell,
                        bool mine);

/* The name of SET, in a sentence about the NUMBER that it touches, or about
   NO_CELL.  If other cells have the same sign, it says "next to it".  */
char const *names_of (struct diagram *diagram, struct cell_set set,
                      cell_id number);

/* Likewise, where the sentence itself says that NUMBER touches them; or if
   that is NO_CELL, where it leaves no doubt which cells are meant.  */
char const *names_of_touched (struct diagram *diagram, struct cell_set set,
                              cell_id number);

/* COUNT, from 0 to 8, as a word: a digit would pass for a number's.  */
char const *count_word (int count);

/* Return a text that FORMAT makes of such names.  */
char const *names_phrase (struct diagram *diagram, char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 2, 3));

/* Once every set has been named, give the marks their letters and signs.  */
void names_choose_glyphs (struct diagram *diagram);

#endif
