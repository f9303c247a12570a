/* Drawing the board in its frame.  */

#ifndef TEXT_RENDER_H
#define TEXT_RENDER_H

#include <stdio.h>

#include "formats/position/glyphs.h"
#include "text/diagram.h"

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
  bool legend; /* Whether an excerpt has one too.  */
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

void render_frame (FILE *out, struct view const *view,
                   struct style const *style);

/* Draw the column labels and the rows of AREA, so that they cannot be taken
   for a whole screen.  */
void render_excerpt (FILE *out, struct view const *view,
                     struct style const *style, struct rectangle area);

/* The lines that a frame takes, and that the labels up to COLUMN take.  */
int32_t render_frame_height (struct grid const *grid,
                             struct style const *style);
int render_label_height (int32_t column, struct style const *style);

/* How many columns of GRID an excerpt can show within WIDTH; maybe none.  */
int32_t render_excerpt_columns (struct grid const *grid, int width);

/* An overlay that covers all but the mines with debris.  CONTEXT is a struct
   rng.  */
char render_debris (void *context, cell_id cell, char glyph);

/* The number of decimal digits in NUMBER.  */
static inline int
render_width (int32_t number)
{
  int width = 1;
  for (; number >= 10; number /= 10)
    width++;
  return width;
}

#endif
