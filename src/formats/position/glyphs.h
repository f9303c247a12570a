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
  /* The other drawings differ in these, as they may show only a part.  */
  EXCERPT_SIDE = ':',
  CHART_CORNER = '+',
  /* What a proof draws on the hidden cells that it settles.  */
  SIGN_SAFE = 'o',
  SIGN_MINE = '*',
  /* On a move that is better, without proof.  */
  SIGN_BETTER = '+'
};

/* What it draws on the others.  I, O and X would pass for 1, o and a mine. */
#define GROUP_LETTERS "ABCDEFGHJKLMNPQRSTUVWYZ"
#define PROOF_MARKS GROUP_LETTERS "o*+"

#define PROMPT_SIGN ">>"

/* A safe cell in a chart, and how the border of one ends if it is not whole.
 */
#define CHART_SAFE "ok"
#define CHART_CUT "..."

/* A wide chart has these for a risk under 10%, from 10%, and so on.  */
#define RISK_LETTERS "abcdefghij"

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

/* The face that GLYPH stands for, or FACE_BORDER if none. */
static inline enum face
glyph_face (char glyph)
{
  enum face face = FACE_BLANK;
  while (face < FACE_BORDER && glyph_of (face) != glyph)
    face++;
  return face;
}

/* Give VIEW's cells, in reading order, the faces of as many GLYPHS.  Return
   whether each stands for one.  */
static inline bool
glyphs_fill (struct view *view, char const *glyphs)
{
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (view->faces[cell] != FACE_BORDER
        && (view->faces[cell] = glyph_face (*glyphs++)) == FACE_BORDER)
      return false;
  return true;
}

#endif
