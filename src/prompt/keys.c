/* The key that was meant by a character typed.  */

#include <config.h>

#include "prompt/keys.h"

#include <wchar.h>

#include "c-ctype.h"
#include "unistr.h"

enum
{
  IDEOGRAPHIC_SPACE = 0x3000,
  FIRST_JAMO = 0x3131,
  FULL_WIDTH_SHIFT = 0xff01 - '!',
  BYTE_ORDER_MARK = 0xfeff,
  REPLACEMENT_CHARACTER = 0xfffd
};

/* The key of each Hangul letter on the standard keyboard, in Unicode's order.
   A dash stands for a letter that takes two keys.  */
static char const jamo_keys[]
    = "rr-s--eef-------aqq-ttdwwczxvgkoiojpuph---yn---bm-l";

/* Take a character from the nonempty *TEXT.  The double-byte codes of the
   characters that matter here are never valid UTF-8, so both can be tried.  */
static ucs4_t
take_character (struct span *text)
{
  ucs4_t character;
  idx_t length
      = u8_mbtouc (&character, (uint8_t const *) text->text, text->length);
#ifdef __STDC_ISO_10646__
  wchar_t wide;
  mbstate_t state = { 0 };
  if (character == REPLACEMENT_CHARACTER
      && mbrtowc (&wide, text->text, text->length, &state) == 2)
    {
      character = wide;
      length = 2;
    }
#endif
  span_skip (text, length);
  return character;
}

int
key_take (struct span *text)
{
  if (text->length == 0)
    return KEY_END;
  ucs4_t character = take_character (text);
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
