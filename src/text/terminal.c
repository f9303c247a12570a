/* The size of the screen, and its colors.  */

#include <config.h>

#include "text/terminal.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "formats/position/glyphs.h"

enum
{
  DEFAULT_ROWS = 24,
  DEFAULT_COLUMNS = 80
};

struct terminal
terminal_measure (void)
{
  struct winsize size = { 0 };
  bool const present = ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
  return (struct terminal){ present, size.ws_row > 0,
                            size.ws_row ? size.ws_row : DEFAULT_ROWS,
                            size.ws_col ? size.ws_col : DEFAULT_COLUMNS };
}

/* Color.

   Terminals redefine their first 16 colors, and blue on black or yellow on
   white cannot be read.  These are fixed mid-tones of the 256, each with a
   contrast of at least 3.5 to 1 against both black and white.  What is marked
   differs in weight, underline or ground, and never in hue alone.  */

static char const *
sequence_for (char glyph, enum emphasis emphasis)
{
  static char const *const digits[] = {
    "\33[38;5;33m",  "\33[38;5;28m", "\33[38;5;160m", "\33[38;5;98m",
    "\33[38;5;130m", "\33[38;5;30m", "\33[38;5;162m", "\33[38;5;243m",
  };
  /* Safe is green and a mine red.  Letters take these colors in turn.  */
  static char const letters[] = "14576";
  if (emphasis == EMPHASIS_FINISHED || emphasis == EMPHASIS_CHANGED_FINISHED)
    return NULL;
  if (emphasis == EMPHASIS_MARK)
    glyph = (char) (glyph == SIGN_SAFE || glyph == SIGN_BETTER ? '2'
                    : glyph == SIGN_MINE
                        ? '3'
                        : letters[(glyph - 'A') % (sizeof letters - 1)]);
  if ('1' <= glyph && glyph <= '8')
    return digits[glyph - '1'];
  return glyph == '?' || glyph == 'X' ? "\33[1m" : NULL;
}

char *
color_put (char *out, char glyph, enum emphasis emphasis)
{
  static char const *const emphases[] = {
    [EMPHASIS_NONE] = "",
    [EMPHASIS_FINISHED] = "\33[2m",
    [EMPHASIS_CHANGED] = "\33[1;4m",
    [EMPHASIS_CHANGED_FINISHED] = "\33[2;4m",
    [EMPHASIS_BLAST] = "\33[7;38;5;160m",
    [EMPHASIS_SUBJECT] = "\33[1;4;7m",
    [EMPHASIS_EVIDENCE] = "\33[7m",
    [EMPHASIS_MARK] = "\33[1m",
  };
  char const *sequence = sequence_for (glyph, emphasis);
  if (!sequence && emphasis == EMPHASIS_NONE)
    {
      *out = glyph;
      return out + 1;
    }
  out = stpcpy (stpcpy (out, sequence ? sequence : ""), emphases[emphasis]);
  *out++ = glyph;
  return stpcpy (out, "\33[m");
}
