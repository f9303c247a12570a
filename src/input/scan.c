/* Taking a line of ASCII text apart.  */

#include <config.h>

#include "input/scan.h"

#include <string.h>
#include <wchar.h>

#include "c-ctype.h"
#include "intprops.h"
#include "unistr.h"

struct span
span_trim (struct span span)
{
  scan_end (&span);
  while (span.length > 0 && c_isblank (span.text[span.length - 1]))
    span.length--;
  return span;
}

struct span
span_unquote (struct span span)
{
  return span.length >= 2 && (*span.text == '"' || *span.text == '\'')
                 && span.text[span.length - 1] == *span.text
             ? (struct span){ span.text + 1, span.length - 2 }
             : span;
}

bool
scan_char (struct span *span, char wanted)
{
  if (scan_end (span) || c_tolower (*span->text) != c_tolower (wanted))
    return false;
  span_skip (span, 1);
  return true;
}

bool
scan_word (struct span *span, char const *word)
{
  idx_t const length = (idx_t) strlen (word);
  if (scan_end (span) || span->length < length
      || memcmp (span->text, word, length) != 0
      || (span->length > length && !c_isblank (span->text[length])))
    return false;
  span_skip (span, length);
  return true;
}

bool
scan_choice (struct span *span, char const *const *words, int *index)
{
  for (*index = 0; words[*index]; ++*index)
    if (scan_word (span, words[*index]))
      return true;
  return false;
}

bool
scan_number (struct span *span, uint64_t *number)
{
  if (scan_end (span) || !c_isdigit (*span->text))
    return false;
  uint64_t value = 0;
  idx_t length = 0;
  for (; length < span->length && c_isdigit (span->text[length]); length++)
    if (INT_MULTIPLY_WRAPV (value, 10, &value)
        || INT_ADD_WRAPV (value, span->text[length] - '0', &value))
      return false;
  span_skip (span, length);
  *number = value;
  return true;
}

bool
scan_amount (struct span *span, int64_t *amount)
{
  uint64_t number;
  bool const found = scan_number (span, &number) && number < INT64_MAX / 8;
  *amount = found ? (int64_t) number : 0;
  return found;
}

bool
scan_between (struct span *span, int32_t low, int32_t high, int32_t *number)
{
  uint64_t value;
  if (!scan_number (span, &value) || value < (uint64_t) low
      || value > (uint64_t) high)
    return false;
  *number = (int32_t) value;
  return true;
}

/* The double-byte codes of the letters and marks that matter here are never
   valid UTF-8, so both can be tried.  */

uint32_t
span_take_character (struct span *text)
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
