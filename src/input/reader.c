/* The lines of an input.  */

#include <config.h>

#include "input/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/message.h"
#include "error.h"
#include "minmax.h"

/* Longer than a gap in pasted text, and too short to be felt.  */
enum
{
  PAUSE_MILLISECONDS = 250
};

static void
flush_before_read (MAYBE_UNUSED void *context)
{
  flush_output ();
}

void
reader_borrow (struct reader *reader, int descriptor, char const *name)
{
  *reader
      = (struct reader){ .source = source_make (descriptor), .name = name };
}

void
reader_open (struct reader *reader, char const *name)
{
  int const descriptor
      = strcmp (name, "-") == 0 ? STDIN_FILENO : open (name, O_RDONLY);
  int const errnum = descriptor < 0 ? errno : 0;
  reader_borrow (reader, descriptor, name);
  reader->opened = descriptor > STDIN_FILENO;
  reader->source.errnum = errnum;
  reader->source.ended = descriptor < 0;
  /* Whoever writes the input may be waiting for the output so far.  */
  struct stat status;
  if (descriptor >= 0
      && (fstat (descriptor, &status) != 0 || !S_ISREG (status.st_mode)
          || descriptor == STDIN_FILENO))
    reader->source.before_read = flush_before_read;
}

void
reader_close (struct reader *reader)
{
  if (reader->opened)
    close (reader->source.descriptor);
  source_free (&reader->source);
  free (reader->copy.items);
}

static idx_t
at_hand (struct reader const *reader)
{
  return reader->source.end - reader->source.next;
}

/* Use up PREFIX if it comes next.  Wait only while it still may.  */
static void
skip_prefix (struct reader *reader, char const *prefix)
{
  idx_t length = 0;
  for (; prefix[length]; length++)
    if ((length == at_hand (reader) && !source_fill (&reader->source))
        || reader->source.next[length] != prefix[length])
      return;
  reader->source.next += length;
}

static void
finish_line_end (struct reader *reader)
{
  if (reader->after_return)
    skip_prefix (reader, "\n");
  reader->after_return = false;
}

bool
reader_piece (struct reader *reader, struct span *piece)
{
  struct source *source = &reader->source;
  if (!reader->in_line)
    {
      finish_line_end (reader);
      skip_prefix (reader, "\xef\xbb\xbf");
      if (at_hand (reader) == 0 && !source_fill (source))
        return false;
      reader->line++;
    }

  bool const more = at_hand (reader) > 0 || source_fill (source);
  char *stop = source->next + strcspn (source->next, "\r\n");
  while (!*stop && stop < source->end)
    stop += 1 + strcspn (stop + 1, "\r\n");
  *piece = (struct span){ source->next, stop - source->next };
  reader->in_line = more && !*stop;
  reader->unended = !more;
  reader->after_return = *stop == '\r';
  source->next = stop + (stop < source->end);
  return true;
}

bool
reader_line (struct reader *reader, idx_t limit, struct span *line)
{
  struct span piece;
  reader->copy.length = 0;
  do
    {
      if (!reader_piece (reader, &piece))
        return false;
      idx_t const length = MIN (piece.length, limit + 1 - reader->copy.length);
      memcpy (VECTOR_EXTEND (reader->copy, length), piece.text, length);
    }
  while (reader->in_line && reader->copy.length <= limit);

  VECTOR_PUSH (reader->copy, '\0');
  *line = (struct span){ reader->copy.items, reader->copy.length - 1 };
  return true;
}

bool
reader_content (struct reader *reader, idx_t limit, struct span *line)
{
  do
    {
      if (!reader_line (reader, limit, line))
        return false;
      if (line->length <= limit)
        *line = span_trim (*line);
    }
  while (line->length == 0);
  return true;
}

struct span
reader_peek (struct reader *reader, idx_t length)
{
  if (at_hand (reader) < length && source_ready (&reader->source, 0))
    source_fill (&reader->source);
  if (at_hand (reader) > 0)
    finish_line_end (reader);
  return (struct span){ reader->source.next, at_hand (reader) };
}

bool
reader_pauses (struct reader *reader)
{
  flush_output ();
  return at_hand (reader) == 0 && !reader->source.ended
         && !source_ready (&reader->source, PAUSE_MILLISECONDS);
}

void
reader_skip (struct reader *reader, idx_t length, idx_t lines)
{
  reader->source.next += length;
  reader->line += lines;
}

ATTRIBUTE_FORMAT ((printf, 3, 0))
static void
record_fault (struct reader *reader, intmax_t line, char const *format,
              va_list arguments)
{
  if (reader_failed (reader))
    return;
  vsnprintf (reader->fault, sizeof reader->fault, format, arguments);
  reader->fault_line = line;
}

bool
reader_fail (struct reader *reader, char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  record_fault (reader, reader->line, format, arguments);
  va_end (arguments);
  return false;
}

bool
reader_fail_at (struct reader *reader, intmax_t line, char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  record_fault (reader, line, format, arguments);
  va_end (arguments);
  return false;
}

void
reader_forgive (struct reader *reader)
{
  reader->fault[0] = '\0';
}

bool
reader_failed (struct reader const *reader)
{
  return reader->fault[0] || reader->source.errnum;
}

bool
reader_report (struct reader const *reader)
{
  if (!reader_failed (reader))
    return false;
  char const *name = quote_file (reader->name);
  if (!reader->fault[0])
    error (0, reader->source.errnum, "%s", name);
  else if (reader->fault_line > 0)
    error (0, 0, "%s:%jd: %s", name, reader->fault_line, reader->fault);
  else
    error (0, 0, "%s: %s", name, reader->fault);
  return true;
}
