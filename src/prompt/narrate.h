/* The board in sentences, for playing by ear.  */

#ifndef PROMPT_NARRATE_H
#define PROMPT_NARRATE_H

#include <stdio.h>

#include "board/match.h"

enum
{
  /* The most cells of one move that are told one by one.  */
  MAX_NUMBERS_TOLD = 100,
  MAX_FLAGS_TOLD = 100,
  MAX_BLANKS_TOLD = 500,
  MAX_HIDDEN_TOLD = 30
};

/* What a move changed in VIEW.  Each count goes on past what is stored.  */
struct changes
{
  struct view const *view;
  int32_t numbers, flags, blanks;
  /* Of a move that goes on by itself: its numbers and flags.  Only those that
     still matter at its end are counted and told.  */
  bool sweeping;
  VECTOR (cell_id) swept;
  int count;
  cell_id cells[MAX_NUMBERS_TOLD + MAX_FLAGS_TOLD + MAX_BLANKS_TOLD];
};

/* A witness that fills in CHANGES, which starts with nothing but its view
   and SWEEPING.  The caller frees SWEPT.  */
struct witness narrate_witness (struct changes *changes);

/* Say how large GAME's board is, and how far it has come.  */
void narrate_board (FILE *out, struct game const *game);

/* Say what a move of KIND on CELL did, having opened UNCOVERED.  */
void narrate_move (FILE *out, struct game const *game, struct changes *changes,
                   enum event_kind kind, cell_id cell,
                   struct uncovered uncovered);

/* If few cells of GAME are still hidden, say which.  They are hard to find by
   ear after a large move.  */
void narrate_remainder (FILE *out, struct game const *game);

/* Read out the numbers of VIEW that touch hidden cells, and all that is
   unopened around them.  If ALL_HIDDEN, add the other hidden cells.  */
void narrate_frontier (FILE *out, struct view const *view, bool all_hidden);

/* Say what CELL and its neighbors show.  */
void narrate_look (FILE *out, struct view const *view, cell_id cell);

void narrate_row (FILE *out, struct view const *view, int32_t row);

#endif
