/* What the sentences of a proof are made of.  */

#ifndef TEXT_PROOF_SENTENCE_H
#define TEXT_PROOF_SENTENCE_H

#include <stdio.h>

#include "solver/proof/proof.h"
#include "text/proof/cell-names.h"

/* A proof that is being told.  Each line written to OUT is a paragraph, for
   say_paragraphs to fit to the screen.  */
struct telling
{
  FILE *out;
  struct diagram *diagram;
  struct proof const *proof;
  /* Whether to settle no more cells than the proof needs.  */
  bool terse;
  int depth;  /* The suppositions in force.  */
  bool begun; /* Whether the paragraph has a sentence.  */
};

/* The arguments for "%d at (%d,%d)".  */
#define NUMBER_AT(view, cell) \
  (view)->faces[cell], ROW_COLUMN (&(view)->grid, cell)

static inline struct cell_set
set_of (struct cell_list const *list)
{
  return (struct cell_set){ list->cells, list->count };
}

/* Add a sentence to the paragraph.  */
void tell (struct telling *telling, char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 2, 3));

void tell_end_paragraph (struct telling *telling);

/* Say that SET, around NUMBER or NO_CELL, is therefore MINES, or safe.  */
void tell_conclusion (struct telling *telling, struct cell_set set,
                      cell_id number, bool mines);

/* Whether the proof takes CELL for a mine because of its flag.  */
bool telling_trusts_flag (struct telling const *telling, cell_id cell);

enum mines_phrase
{
  MINES_TOUCHED, /* "The 3 touches two flags and the mine at A."  */
  MINES_HAD      /* "The 1 has its mine: the flag next to it."  */
};

/* The name of the known MINES around NUMBER, for that PHRASE.  */
char const *telling_name_mines (struct telling *telling, struct cell_set mines,
                                cell_id number, enum mines_phrase phrase);

/* The COUNT CELLS by row and column, with or without letters.  */
char const *telling_list (struct telling *telling, cell_id const *cells,
                          int count);

#endif
