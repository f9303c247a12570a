/* Taking a line of text apart.  Each scan_ function that takes something from
   the front of a span first skips blanks, and says whether it was there.  */

#ifndef INPUT_SCAN_H
#define INPUT_SCAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "c-ctype.h"
#include "idx.h"

/* Text that need not end in a NUL, and may hold one.  */
struct span
{
  char const *text;
  idx_t length;
};

static inline struct span
span_of (char const *text)
{
  return (struct span){ text, (idx_t) strlen (text) };
}

static inline void
span_skip (struct span *span, idx_t count)
{
  span->text += count;
  span->length -= count;
}

/* Return SPAN without the blanks at either end.  */
struct span span_trim (struct span span);

/* Return SPAN without the quotes that a shell would need around it. */
struct span span_unquote (struct span span);

/* Whether only blanks are left.  */
static inline bool
scan_end (struct span *span)
{
  while (span->length > 0 && c_isblank (*span->text))
    span_skip (span, 1);
  return span->length == 0;
}

/* Take the character WANTED, in either case.  */
bool scan_char (struct span *span, char wanted);

/* Take WORD, if a blank or the end follows it.  */
bool scan_word (struct span *span, char const *word);

/* Take one of WORDS, which ends with a null, and store its index.  */
bool scan_choice (struct span *span, char const *const *words, int *index);

/* Take a decimal number that fits in *NUMBER.  */
bool scan_number (struct span *span, uint64_t *number);

/* Likewise, but one that leaves room to count on from it. */
bool scan_amount (struct span *span, int64_t *amount);

/* Take a decimal number from LOW to HIGH.  */
bool scan_between (struct span *span, int32_t low, int32_t high,
                   int32_t *number);

enum
{
  /* What stands for bytes that are no character. */
  REPLACEMENT_CHARACTER = 0xfffd
};

/* Take a character from TEXT, which is not empty, and return its code in
   Unicode.  It may be in UTF-8 or in the locale's own encoding.  */
uint32_t span_take_character (struct span *text);

#endif
