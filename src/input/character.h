/* The characters of a text in UTF-8 or in the locale's own encoding. */

#ifndef INPUT_CHARACTER_H
#define INPUT_CHARACTER_H

#include "input/scan.h"

enum
{
  /* What stands for bytes that are no character. */
  REPLACEMENT_CHARACTER = 0xfffd
};

/* Take a character from the nonempty *TEXT, and return its code in Unicode. */
uint32_t character_take (struct span *text);

#endif
