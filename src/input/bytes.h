/* Taking binary data apart.  Past its end all is zero, and it is marked as
   cut, so a parser need ask only now and then.  */

#ifndef INPUT_BYTES_H
#define INPUT_BYTES_H

#include <string.h>

#include "input/scan.h"

struct bytes
{
  struct span rest;
  bool cut;
};

/* Take the next LENGTH bytes, as data of their own.  */
static inline struct bytes
bytes_take (struct bytes *bytes, uint32_t length)
{
  bytes->cut |= length > (uint64_t) bytes->rest.length;
  struct bytes const part
      = { { bytes->rest.text,
            bytes->cut ? bytes->rest.length : (idx_t) length },
          false };
  span_skip (&bytes->rest, part.rest.length);
  return part;
}

/* Take all up to the next byte END, and skip that.  */
static inline struct span
bytes_until (struct bytes *bytes, char end)
{
  struct span part = bytes->rest;
  char const *found = memchr (part.text, end, part.length);
  bytes->cut |= !found;
  if (found)
    part.length = found - part.text;
  span_skip (&bytes->rest, part.length + (found != NULL));
  return part;
}

/* Take an unsigned number of SIZE bytes, at most 4, the highest first.  */
static inline uint32_t
bytes_number (struct bytes *bytes, int size)
{
  struct span const part = bytes_take (bytes, size).rest;
  uint32_t number = 0;
  for (idx_t i = 0; !bytes->cut && i < size; i++)
    number = number << 8 | (unsigned char) part.text[i];
  return number;
}

/* Likewise for one or two bytes, which fit an int.  */
static inline int
bytes_small (struct bytes *bytes, int size)
{
  return (int) bytes_number (bytes, size);
}

/* Take a signed number of two bytes.  */
static inline int
bytes_signed (struct bytes *bytes)
{
  int const number = bytes_small (bytes, 2);
  return number > INT16_MAX ? number - (UINT16_MAX + 1) : number;
}

#endif
