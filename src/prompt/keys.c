/* The key that was meant by a character typed.  */

#include <config.h>

#include "prompt/keys.h"

#include "c-ctype.h"
#include "input/character.h"

enum
{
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
key_take (struct span *text)
{
  if (text->length == 0)
    return KEY_END;
  uint32_t character = character_take (text);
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
