/* The bytes of an input, as text: UTF-16 becomes UTF-8, and a final Ctrl-Z
   goes away.  Nothing is read before it is asked for.  */

#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include <iconv.h>

#include "input/scan.h"

enum
{
  SOURCE_SIZE = 128 * 1024,
  /* So many bytes before and after the buffer may be read too.  */
  SOURCE_MARGIN = 64
};

struct source
{
  int descriptor;
  int errnum; /* Of a read that failed, which also ends the input.  */
  bool ended;
  bool begun; /* Whether the encoding has been looked at.  */
  /* Called before each read, with CONTEXT, if not null.  */
  void (*before_read) (void *context);
  void *context;

  /* The text from NEXT to END is at hand, and a NUL stands at END.  From there
     to FILLED is held back, as it may turn out to be a final Ctrl-Z.  */
  char *buffer, *next, *end, *filled;
  /* If WIDE is not null: UTF-16 that is not converted yet.  */
  iconv_t converter;
  char *wide;
  idx_t wide_length;
};

struct source source_make (int descriptor);
void source_free (struct source *source);

/* Wait for more text after END, which may move what is at hand.  Return false
   if the input has ended or the buffer is full.  */
bool source_fill (struct source *source);

/* Whether source_fill need not wait, after up to so many MILLISECONDS.  */
bool source_ready (struct source const *source, int milliseconds);

/* Before any source_fill: return the first bytes as they are, at least LENGTH
   of them unless the input or the buffer ends first.  A NUL follows them.
   Nothing is used up.  */
struct span source_preview (struct source *source, idx_t length);

/* Likewise, but return all the bytes, up to one more than LIMIT, in new
   memory, and use them up.  */
char *source_take_all (struct source *source, idx_t limit, idx_t *length);

/* Whether START, the first bytes of an input, is the mark of UTF-16.  */
bool source_is_wide (struct span start);

/* Use up those bytes, which are not text.  */
void source_discard (struct source *source);

#endif
