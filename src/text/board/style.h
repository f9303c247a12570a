/* How a board is to be drawn.  A zeroed style is that of the plain game.  */

#ifndef TEXT_BOARD_STYLE_H
#define TEXT_BOARD_STYLE_H

#include "text/board/diagram.h"

struct counter
{
  int32_t unflagged;
  int64_t seconds;
};

/* Each pointer may be null.  */
struct style
{
  bool ruler; /* Label rows and columns in full, not by their last digit.  */
  bool color;
  /* Whether an excerpt has a legend too, or else the sides of a frame.  */
  bool legend, framed;
  struct counter const *counter;
  struct diagram const *diagram;
  /* For color: the faces before the last line, and the mine that exploded. */
  uint8_t const *before;
  cell_id blast;
  bool dims; /* Whether finished numbers fade. */
  /* Returns what to draw for CELL in place of GLYPH, cell by cell.  */
  char (*overlay) (void *context, cell_id cell, char glyph);
  void *context;
};

#endif
