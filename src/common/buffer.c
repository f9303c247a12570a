/* Text gathered in memory.  */

#include <config.h>

#include "common/buffer.h"

#include <stdlib.h>

#include "xalloc.h"

void
buffer_open (struct buffer *buffer)
{
  buffer->stream = open_memstream (&buffer->text, &buffer->length);
  if (!buffer->stream)
    xalloc_die ();
}

char const *
buffer_text (struct buffer *buffer)
{
  if (fflush (buffer->stream) != 0 || ferror (buffer->stream))
    xalloc_die ();
  return buffer->text;
}

int
buffer_lines (struct buffer *buffer)
{
  int lines = 0;
  for (char const *text = buffer_text (buffer); *text; text++)
    lines += *text == '\n';
  return lines;
}

void
buffer_close (struct buffer *buffer)
{
  fclose (buffer->stream);
  free (buffer->text);
}
