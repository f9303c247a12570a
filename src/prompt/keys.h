/* Typed text, read as the keys that were pressed.  So a command is the same in
   capitals, in full-width forms, and with the keyboard in Hangul mode.

   A key is lower-case ASCII, with a space for any blank, or one of those
   below.  Each function takes what it reads from the front of *TEXT.  */

#ifndef PROMPT_KEYS_H
#define PROMPT_KEYS_H

#include "input/scan.h"

enum
{
  KEY_END = -1,
  KEY_GARBLED = -2, /* Bytes that are no character.  */
  KEY_FOREIGN = -3
};

/* Return the next key.  Its character is in UTF-8 or the locale's encoding. */
int keys_next (struct span *text);
int keys_peek (struct span text);

/* Take KEY once, or as often as it comes.  Return whether it was there.  */
bool keys_take (struct span *text, int key);
bool keys_skip (struct span *text, int key);

/* Take the whole word NAME, which is empty only for an empty TEXT.  */
bool keys_take_word (struct span *text, char const *name);

/* Take a number and the blanks around it.  At INT32_MAX it stops growing.  */
bool keys_take_number (struct span *text, int32_t *number);

/* Whether LINE holds what a terminal sends for an arrow, Home, or the like. */
bool keys_have_arrow (struct span line);

#endif
