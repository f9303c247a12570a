/* The key that was meant by a character typed, whatever the input method.  */

#ifndef PROMPT_KEYS_H
#define PROMPT_KEYS_H

#include "input/scan.h"

enum
{
  KEY_END = -1,
  KEY_GARBLED = -2, /* Bytes that are no character.  */
  KEY_FOREIGN = -3
};

/* Take a character from *TEXT, in UTF-8 or the locale's encoding.  Return its
   key as lower-case ASCII, with a space for any blank, or one of the above. */
int key_take (struct span *text);

#endif
