/* What a screen of the game looks like, for drawing one and for reading one.
 */

#ifndef FORMATS_POSITION_GLYPHS_H
#define FORMATS_POSITION_GLYPHS_H

#include "board/view.h"

enum
{
  /* A board with fewer rows has no legend.  The last gives the total.  */
  LEGEND_ROWS = 6,
  /* Of a message, and of its further lines.  */
  MESSAGE_INDENT = 2,
  HANGING_INDENT = 4,
  FRAME_SIDE = '|',
  FRAME_EDGE = '-',
  /* The other drawings differ in these, so that none passes for a screen.  */
  EXCERPT_SIDE = ':',
  CHART_CORNER = '+'
};

/* What covers the safe cells after a loss.  */
#define DEBRIS "*%&_.123"

/* The character that stands for FACE, which is not the border.  */
static inline char
glyph_of (enum face face)
{
  static char const glyphs[FACE_BORDER] = {
    [FACE_BLANK] = '_',
    '1',
    '2',
    '3',
    '4',
    '5',
    '6',
    '7',
    '8',
    [FACE_HIDDEN] = '.',
    [FACE_FLAG] = '?',
    [FACE_MINE] = 'X',
  };
  return glyphs[face];
}

#endif
