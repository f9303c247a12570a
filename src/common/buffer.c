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

void
buffer_close (struct buffer *buffer)
{
  fclose (buffer->stream);
  free (buffer->text);
}
