/* The bytes of an input, as text.  */

#include <config.h>

#include "input/source.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "safe-read.h"
#include "xalloc.h"

enum
{
  CONTROL_Z = 0x1a,
  /* The most bytes in a character, in UTF-16 and in UTF-8.  */
  MAX_EXPANSION = 4
};

struct source
source_make (int descriptor)
{
  char *buffer = xzalloc (SOURCE_SIZE + 2 * SOURCE_MARGIN);
  buffer += SOURCE_MARGIN;
  return (struct source){ .descriptor = descriptor,
                          .buffer = buffer,
                          .next = buffer,
                          .end = buffer,
                          .filled = buffer };
}

void
source_free (struct source *source)
{
  free (source->buffer - SOURCE_MARGIN);
  if (source->wide)
    iconv_close (source->converter);
  free (source->wide);
}

static idx_t
room (struct source const *source)
{
  return source->buffer + SOURCE_SIZE - source->filled;
}

/* Read up to SIZE bytes to PLACE, and return how many.  */
static idx_t
read_some (struct source *source, void *place, idx_t size)
{
  if (source->ended)
    return 0;
  if (source->before_read)
    source->before_read (source->context);
  ptrdiff_t const count
      = (ptrdiff_t) safe_read (source->descriptor, place, size);
  if (count < 0)
    source->errnum = errno;
  source->ended = count <= 0;
  return source->ended ? 0 : count;
}

struct span
source_preview (struct source *source, idx_t length)
{
  while (source->filled - source->buffer < length && room (source) > 0
         && !source->ended)
    source->filled += read_some (source, source->filled, room (source));
  return (struct span){ source->buffer, source->filled - source->buffer };
}

char *
source_take_all (struct source *source, idx_t limit, idx_t *length)
{
  struct span const start = source_preview (source, 0);
  idx_t capacity = start.length + 1;
  char *bytes = ximemdup0 (start.text, start.length);
  source_discard (source);
  for (*length = start.length; *length <= limit && !source->ended;
       *length += read_some (source, bytes + *length, capacity - *length))
    if (*length == capacity)
      bytes = xpalloc (bytes, &capacity, 1, limit + 1, 1);
  return bytes;
}

void
source_discard (struct source *source)
{
  source->filled = source->buffer;
}

bool
source_is_wide (struct span start)
{
  return start.length >= 2
         && (memcmp (start.text, "\xff\xfe", 2) == 0
             || memcmp (start.text, "\xfe\xff", 2) == 0);
}

static void
detect_encoding (struct source *source)
{
  struct span start = source_preview (source, 1);
  if (start.length == 1 && (unsigned char) *start.text >= 0xfe)
    start = source_preview (source, 2);

  source->begun = true;
  if (!source_is_wide (start))
    return;
  source->filled = source->buffer;
  source->converter
      = iconv_open ("UTF-8", *start.text == '\xff' ? "UTF-16LE" : "UTF-16BE");
  if ((intptr_t) source->converter == -1)
    {
      source->errnum = errno;
      source->ended = true;
      return;
    }
  source->wide = memcpy (xmalloc (SOURCE_SIZE), start.text, start.length);
  source->wide_length = start.length;
}

/* Convert some UTF-16, or else read some.  What is no character becomes
   U+FFFD, to be refused only if a format needs that place.  */
static void
convert_wide (struct source *source)
{
  ICONV_CONST char *rest = source->wide;
  size_t length = source->wide_length;
  size_t space = room (source);
  errno = 0;
  iconv (source->converter, &rest, &length, &source->filled, &space);
  bool const stuck = rest == source->wide;
  if (stuck && (errno == EILSEQ || source->ended))
    {
      source->filled = stpcpy (source->filled, "\xef\xbf\xbd");
      rest += length < 2 ? length : 2;
    }
  source->wide_length -= rest - source->wide;
  memmove (source->wide, rest, source->wide_length);
  if (rest == source->wide)
    source->wide_length
        += read_some (source, source->wide + source->wide_length,
                      SOURCE_SIZE - source->wide_length);
}

/* Move END up to FILLED, or to a Ctrl-Z that only its like and line ends
   follow.  */
static void
release (struct source *source)
{
  char *limit = source->filled;
  for (char *p = limit;
       p > source->end
       && (p[-1] == CONTROL_Z || p[-1] == '\n' || p[-1] == '\r');
       p--)
    if (p[-1] == CONTROL_Z)
      limit = p - 1;
  source->end = limit == source->buffer && room (source) < MAX_EXPANSION
                    ? source->filled
                    : limit;
}

bool
source_fill (struct source *source)
{
  idx_t const had = source->end - source->next;
  if (!source->begun)
    detect_encoding (source);
  else
    {
      *source->end = CONTROL_Z;
      memmove (source->buffer, source->next, source->filled - source->next);
      source->filled -= source->next - source->buffer;
      source->next = source->buffer;
      source->end = source->buffer + had;
    }

  for (release (source);
       source->end - source->next == had && room (source) >= MAX_EXPANSION
       && (!source->ended || source->wide_length > 0);
       release (source))
    if (source->wide)
      convert_wide (source);
    else
      source->filled += read_some (source, source->filled, room (source));
  *source->end = '\0';
  return source->end - source->next > had;
}

bool
source_ready (struct source const *source, int milliseconds)
{
  struct pollfd request = { .fd = source->descriptor, .events = POLLIN };
  return source->wide_length >= MAX_EXPANSION
         || poll (&request, 1, milliseconds) > 0;
}
