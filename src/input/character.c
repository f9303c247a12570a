/* The characters of a text.  The double-byte codes of the letters and marks
   that matter here are never valid UTF-8, so both can be tried.  */

#include <config.h>

#include "input/character.h"

#include <wchar.h>

#include "unistr.h"

uint32_t
character_take (struct span *text)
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
