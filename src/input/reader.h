/* The lines of an input, for every text format and the prompt.

   A line may end in LF, CRLF, CR or nothing, and may begin with a byte-order
   mark.  A reader keeps the first fault found in its input.  */

#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "attribute.h"
#include "board/vector.h"
#include "input/source.h"

/* The longest line, in bytes, where a format has no reason for more.  */
enum
{
  MAX_LINE = 4096
};

struct reader
{
  struct source source;
  char const *name;
  intmax_t line; /* The number of the line last begun.  */
  bool opened;   /* Whether the descriptor is its own to close.  */
  bool in_line;
  bool unended;      /* The input ended in the last line.  */
  bool after_return; /* The last line ended in CR, so an LF may follow.  */
  VECTOR (char) copy;
  char fault[1024];    /* Empty if none.  */
  intmax_t fault_line; /* 0 if it is at no line.  */
};

/* Read the file NAME, or standard input if that is "-".  A file that cannot
   be opened reads as empty, and has failed.  */
void reader_open (struct reader *reader, char const *name);

/* Read on from DESCRIPTOR, which has the file NAME open and stays so.  */
void reader_borrow (struct reader *reader, int descriptor, char const *name);

void reader_close (struct reader *reader);

/* Store the next piece of a line, without its line end; IN_LINE says whether
   more of it may follow.  A line end or a NUL comes after the piece, which
   lasts until the next call.  Return false at the end of the input.  */
bool reader_piece (struct reader *reader, struct span *piece);

/* Likewise for a whole line, as a string.  If that is over LIMIT bytes, give
   the first LIMIT + 1 and read no more than the piece that they end in.  */
bool reader_line (struct reader *reader, idx_t limit, struct span *line);

/* Likewise, but skip blank lines, and trim any line within LIMIT.  */
bool reader_content (struct reader *reader, idx_t limit, struct span *line);

/* Between lines: return the text at hand, reading ahead toward LENGTH bytes
   only if that needs no waiting.  */
struct span reader_peek (struct reader *reader, idx_t length);

/* Between lines: whether all that was typed or pasted so far has been read. */
bool reader_pauses (struct reader *reader);

/* Use up LENGTH bytes of that text, which make LINES whole lines.  */
void reader_skip (struct reader *reader, idx_t length, idx_t lines);

/* Record a fault, unless there is one already, and return false.  */
bool reader_fail (struct reader *reader, char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 2, 3));

/* Likewise, but at LINE instead of the current one, or at none if that is 0.
 */
bool reader_fail_at (struct reader *reader, intmax_t line, char const *format,
                     ...) ATTRIBUTE_FORMAT ((printf, 3, 4));

/* Forget the fault, if any.  */
void reader_forgive (struct reader *reader);

/* Whether there was a fault, or the input could not be read.  */
bool reader_failed (struct reader const *reader);

/* If so, say why on standard error and return true.  */
bool reader_report (struct reader const *reader);

#endif
