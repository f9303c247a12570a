/* Typed text, as keys.  */

#include <config.h>

#include "prompt/keys.h"

#include <string.h>

#include "c-ctype.h"
#include "minmax.h"

enum
{
  ESCAPE = 033,
  IDEOGRAPHIC_SPACE = 0x3000,
  FIRST_JAMO = 0x3131,
  FULL_WIDTH_SHIFT = 0xff01 - '!',
  BYTE_ORDER_MARK = 0xfeff
};

/* The key of each Hangul letter on the standard keyboard, in Unicode's order.
   A dash stands for a letter that takes two keys.  */
static char const jamo_keys[]
    = "rr-s--eef-------aqq-ttdwwczxvgkoiojpuph---yn---bm-l";

int
keys_next (struct span *text)
{
  if (text->length == 0)
    return KEY_END;
  uint32_t character = span_take_character (text);
  if ('!' + FULL_WIDTH_SHIFT <= character
      && character <= '~' + FULL_WIDTH_SHIFT)
    character -= FULL_WIDTH_SHIFT;

  if (character == '\t' || character == IDEOGRAPHIC_SPACE)
    return ' ';
  if (character <= '~')
    return c_tolower ((int) character);
  if (FIRST_JAMO <= character && character < FIRST_JAMO + sizeof jamo_keys - 1)
    return jamo_keys[character - FIRST_JAMO];
  return character == REPLACEMENT_CHARACTER || character == BYTE_ORDER_MARK
             ? KEY_GARBLED
             : KEY_FOREIGN;
}

int
keys_peek (struct span text)
{
  return keys_next (&text);
}

bool
keys_skip (struct span *text, int key)
{
  bool const found = keys_peek (*text) == key;
  while (keys_peek (*text) == key)
    keys_next (text);
  return found;
}

bool
keys_take_word (struct span *text, char const *name)
{
  struct span rest = *text;
  for (char const *letter = name; *letter; letter++)
    if (keys_next (&rest) != *letter)
      return false;
  if (*name ? c_isalpha (*name) && c_isalpha (keys_peek (rest))
            : rest.length > 0)
    return false;
  *text = rest;
  return true;
}

bool
keys_take (struct span *text, int key)
{
  return keys_peek (*text) == key && keys_next (text) == key;
}

bool
keys_take_number (struct span *text, int32_t *number)
{
  keys_skip (text, ' ');
  bool const found = c_isdigit (keys_peek (*text));
  for (*number = 0; c_isdigit (keys_peek (*text));)
    {
      int64_t const longer = INT64_C (10) * *number + keys_next (text) - '0';
      *number = (int32_t) MIN (longer, INT32_MAX);
    }
  keys_skip (text, ' ');
  return found;
}

bool
keys_have_arrow (struct span line)
{
  for (idx_t i = 1; i < line.length; i++)
    if (line.text[i - 1] == ESCAPE
        && (line.text[i] == '[' || line.text[i] == 'O'))
      {
        idx_t end = i + 1;
        while (end < line.length
               && (c_isdigit (line.text[end]) || line.text[end] == ';'))
          end++;
        if (end < line.length && line.text[end]
            && strchr ("ABCDFH~", line.text[end]))
          return true;
      }
  return false;
}
