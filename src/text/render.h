/* Drawing the board in its frame.  */

#ifndef TEXT_RENDER_H
#define TEXT_RENDER_H

#include "board/rng.h"
#include "board/view.h"

struct style
{
  bool ruler; /* Label rows and columns in full, not by their last digit.  */
  bool color;
  /* If not null, draws the debris that covers every cell but the mines.  */
  struct rng *debris;
};

void render_frame (struct view const *view, struct style style);

/* The character that stands for FACE.  */
static inline char
render_glyph (enum face face)
{
  return "_12345678.?X"[face];
}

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
