/* Drawing the board in its frame.  */

#ifndef TEXT_BOARD_RENDER_H
#define TEXT_BOARD_RENDER_H

#include <stdio.h>

#include "formats/position/glyphs.h"
#include "text/board/style.h"

void render_frame (FILE *out, struct view const *view,
                   struct style const *style);

/* Draw just the column labels and the rows of AREA.  */
void render_excerpt (FILE *out, struct view const *view,
                     struct style const *style, struct rectangle area);

/* The lines that a frame takes, and that the labels up to COLUMN take.  */
int32_t render_frame_height (struct grid const *grid,
                             struct style const *style);
int render_label_height (int32_t column, struct style const *style);

/* The columns that the frame of VIEW takes, with its legend.  */
int32_t render_frame_width (struct view const *view,
                            struct style const *style);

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

static inline int
render_row_label_width (struct grid const *grid)
{
  return render_width (grid->shown.bottom + grid->row_shift);
}

#endif
