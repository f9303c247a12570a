/* The bytes of an input, as text.  */

#include <config.h>

#include "input/source.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "safe-read.h"
#include "unistr.h"
#include "xalloc.h"

enum
{
  CONTROL_Z = 0x1a,
  REPLACEMENT_CHARACTER = 0xfffd,
  /* The most bytes that one unit of UTF-16 becomes.  */
  MAX_EXPANSION = 3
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
  size_t const count = safe_read (source->descriptor, place, size);
  if (count == SAFE_READ_ERROR)
    source->errnum = errno;
  source->ended = count == 0 || count == SAFE_READ_ERROR;
  return source->ended ? 0 : (idx_t) count;
}

struct span
source_preview (struct source *source, idx_t length)
{
  while (source->filled - source->buffer < length && room (source) > 0
         && !source->ended)
    source->filled += read_some (source, source->filled, room (source));
  return (struct span){ source->buffer, source->filled - source->buffer };
}

void
source_discard (struct source *source)
{
  source->filled = source->buffer;
}

static void
detect_encoding (struct source *source)
{
  struct span start = source_preview (source, 1);
  if (start.length == 1 && (unsigned char) *start.text >= 0xfe)
    start = source_preview (source, 2);

  source->encoding = ENCODING_BYTES;
  if (start.length >= 2 && memcmp (start.text, "\xff\xfe", 2) == 0)
    source->encoding = ENCODING_UTF16_LE;
  else if (start.length >= 2 && memcmp (start.text, "\xfe\xff", 2) == 0)
    source->encoding = ENCODING_UTF16_BE;
  else
    return;
  source->wide = memcpy (xmalloc (SOURCE_SIZE), start.text, start.length);
  source->wide_length = start.length;
  source->filled = source->buffer;
}

/* No format of ours needs a character beyond one unit, so each half of such a
   pair is replaced, as is a last odd byte.  */
static void
convert_wide (struct source *source)
{
  while (source->wide_length < 2 && !source->ended)
    source->wide_length
        += read_some (source, source->wide + source->wide_length,
                      SOURCE_SIZE - source->wide_length);
  if (source->wide_length == 1)
    {
      memset (source->wide, 0xd8, 2);
      source->wide_length = 2;
    }

  int const high = source->encoding == ENCODING_UTF16_LE;
  idx_t used = 0;
  for (; used + 2 <= source->wide_length && room (source) >= MAX_EXPANSION;
       used += 2)
    {
      ucs4_t const unit
          = source->wide[used + high] << 8 | source->wide[used + !high];
      bool const surrogate = 0xd800 <= unit && unit <= 0xdfff;
      source->filled += u8_uctomb ((uint8_t *) source->filled,
                                   surrogate ? REPLACEMENT_CHARACTER : unit,
                                   MAX_EXPANSION);
    }
  source->wide_length -= used;
  memmove (source->wide, source->wide + used, source->wide_length);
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
  if (source->encoding == ENCODING_UNSEEN)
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
source_ready (struct source const *source)
{
  struct pollfd request = { .fd = source->descriptor, .events = POLLIN };
  return source->wide_length >= 2 || poll (&request, 1, 0) > 0;
}
