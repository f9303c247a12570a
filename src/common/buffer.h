/* Text gathered in memory through a stream.  */

#ifndef COMMON_BUFFER_H
#define COMMON_BUFFER_H

#include <stdio.h>

/* It must stay in its place from buffer_open to buffer_close.  */
struct buffer
{
  FILE *stream;
  char *text;
  size_t length;
};

void buffer_open (struct buffer *buffer);

/* Return all that was written so far, as a string, and set LENGTH.  */
char const *buffer_text (struct buffer *buffer);

/* The lines that were written so far. */
int buffer_lines (struct buffer *buffer);

void buffer_close (struct buffer *buffer);

#endif
