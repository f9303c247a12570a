/* The lines of the game's replies, and of advice.  */

#include <config.h>

#include "text/lines.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "formats/position/glyphs.h"
#include "mbswidth.h"
#include "minmax.h"
#include "xvasprintf.h"

void
say (FILE *out, char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  fprintf (out, "%*s", MESSAGE_INDENT, "");
  vfprintf (out, format, arguments);
  putc ('\n', out);
  va_end (arguments);
}

/* Whether a clause ends after LENGTH bytes of TEXT, where there is a blank.
   A comma between two cells, as in "(1,2), (1,3)" or "A, B", ends none.  */
static bool
ends_clause (char const *text, size_t length)
{
  char const *next = text + length + 1;
  return length > 1
         && (text[length - 1] == ':'
             || (text[length - 1] == ',' && strcspn (next, " ,") > 1
                 && (text[length - 2] != ')' || *next != '(')));
}

/* Return how many bytes of TEXT's first line to print in ROOM columns.  That
   is always at least one word.  If the line must be broken, prefer the end of
   a sentence, and then the end of a clause in its second half.  */
static size_t
fitting_length (char const *text, int room)
{
  size_t length = strcspn (text, " \n");
  size_t sentence = 0;
  size_t clause = 0;
  for (;;)
    {
      size_t const next = length + strspn (text + length, " ");
      size_t const longer = next + strcspn (text + next, " \n");
      if (longer == next)
        return length;
      if (length > 0 && text[length - 1] == '.')
        sentence = length;
      if (ends_clause (text, length))
        clause = length;
      if (mbsnwidth (text, longer, 0) > room)
        return sentence > 0 ? sentence : 2 * clause > length ? clause : length;
      length = longer;
    }
}

void
say_paragraphs (FILE *out, char const *text, int width)
{
  for (; *text; text += *text == '\n')
    {
      char const *bars = text;
      int const margin = *text == '|' ? (int) strspn (text, "| ") : 0;
      text += margin;
      int hang = 0;
      do
        {
          size_t const length
              = fitting_length (text, width - MESSAGE_INDENT - margin - hang);
          say (out, "%.*s%*s%.*s", margin, bars, hang, "", (int) length, text);
          text += length + strspn (text + length, " ");
          hang = HANGING_INDENT - MESSAGE_INDENT;
        }
      while (*text && *text != '\n');
    }
}

void
say_wrapped (FILE *out, char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  char *text = xvasprintf (format, arguments);
  va_end (arguments);
  say_paragraphs (out, text, SCREEN_WIDTH);
  free (text);
}

void
say_command (FILE *out, char const *lead, char const *command)
{
  int const room = SCREEN_WIDTH - MESSAGE_INDENT;
  if (mbswidth (lead, 0) + 1 + mbswidth (command, 0) <= room)
    {
      say (out, "%s %s", lead, command);
      return;
    }

  /* A quoted word is a file's name, which comes last and is never broken.  */
  say (out, "%s", lead);
  while (mbswidth (command, 0) > room)
    {
      int length = (int) MIN (strcspn (command, "'\""), room - strlen (" \\"));
      while (length > 0 && command[length] != ' ')
        length--;
      if (length == 0)
        break;
      say (out, "%.*s \\", length, command);
      command += length + 1;
    }
  say (out, "%s", command);
}

/* Return the line INDEX of TEXT, and store its length in *LENGTH.  A line past
   the end of TEXT is empty.  */
static char const *
line_of (char const *text, int index, size_t *length)
{
  for (; index > 0 && *text; text++)
    index -= *text == '\n';
  *length = strcspn (text, "\n");
  return text;
}

/* The width of LENGTH bytes of LINE.  Its color codes take no room.  */
static int
line_width (char const *line, size_t length)
{
  int width = mbsnwidth (line, length, 0);
  for (size_t i = 0; i < length; i++)
    if (line[i] == '\33')
      width -= (int) strcspn (line + i, "m");
  return width;
}

int
say_block_width (struct buffer *block)
{
  int width = 0;
  for (int i = buffer_lines (block) - 1; i >= 0; i--)
    {
      size_t length;
      char const *line = line_of (block->text, i, &length);
      width = MAX (width, line_width (line, length));
    }
  return width;
}

void
say_side_by_side (FILE *out, struct buffer *blocks, idx_t count)
{
  if (count == 0)
    return;
  idx_t shown = 1;
  int height = buffer_lines (blocks);
  for (int width = say_block_width (blocks);
       shown < count
       && (width += BLOCK_GAP + say_block_width (&blocks[shown]))
              <= SCREEN_WIDTH;
       shown++)
    height = MAX (height, buffer_lines (&blocks[shown]));

  for (int row = 0; row < height; row++)
    {
      int owed = 0;
      for (idx_t i = 0; i < shown; i++)
        {
          size_t length;
          char const *line = line_of (blocks[i].text, row, &length);
          if (length > 0)
            fprintf (out, "%*s%.*s", owed, "", (int) length, line);
          owed = (length > 0 ? 0 : owed) + say_block_width (&blocks[i])
                 - line_width (line, length) + BLOCK_GAP;
        }
      putc ('\n', out);
    }
  say_side_by_side (out, blocks + shown, count - shown);
}
