/* The lines of the game's replies, and of advice.  */

#ifndef TEXT_LINES_H
#define TEXT_LINES_H

#include <stdbool.h>
#include <stdio.h>

#include "attribute.h"
#include "common/buffer.h"
#include "idx.h"

enum
{
  SCREEN_WIDTH = 80,
  BLOCK_GAP = 2
};

/* Print a line to OUT, with its indent.  */
void say (FILE *out, char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 2, 3));

/* Likewise, but go on in further lines rather than pass 80 columns.  */
void say_wrapped (FILE *out, char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 2, 3));

/* Say LEAD and then a shell's COMMAND.  A long one goes on in further lines,
   as the shell allows, with a backslash between two words.  */
void say_command (FILE *out, char const *lead, char const *command);

/* Say each line of TEXT as say_wrapped does, but within WIDTH columns.  The
   bars that begin a line are repeated where it goes on.  */
void say_paragraphs (FILE *out, char const *text, int width);

/* The columns that the lines of BLOCK take.  */
int say_block_width (struct buffer *block);

/* Print the lines of COUNT BLOCKS side by side.  A block that would pass 80
   columns goes below the others.  */
void say_side_by_side (FILE *out, struct buffer *blocks, idx_t count);

#endif
