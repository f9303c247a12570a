/* Numbering minefields.

   A clean field that is wholly at hand is numbered straight from the input
   buffer.  Any other is read row by row, which forgives and diagnoses, into
   a band of rows.  The same kernel does the counting either way.  Runs of
   clean tiny fields have a loop of their own, as all their cost is overhead.
 */

#include <config.h>

#include "fields/numbering.h"

#include <stdlib.h>
#include <string.h>

#include "minmax.h"

enum
{
  /* Output is written when this much has gathered, and before each read.  */
  OUTPUT_SIZE = 2 * SOURCE_SIZE,
  BAND_SIZE = 64 * 1024,
  /* Two rows of a band are there only for their neighbors' sake.  */
  MIN_BAND_ROWS = 4
};

_Static_assert((int) SOURCE_MARGIN >= (int) COUNT_MARGIN,
               "kernels read around the input");

static void
write_output (void *context)
{
  struct numbering *job = context;
  if (job->output.length > 0)
    job->deliver (job->context,
                  (struct span){ job->output.items, job->output.length });
  job->output.length = 0;
}

/* Return where the next SIZE bytes of output go.  */
static inline char *
output_place (struct numbering *job, idx_t size)
{
  if (job->output.length + size > OUTPUT_SIZE)
    write_output (job);
  VECTOR_RESERVE (job->output, job->output.length + size + COUNT_MARGIN);
  return job->output.items + job->output.length;
}

/* Count up in the heading's own digits.  */
static inline void
next_heading (struct numbering *job)
{
  char *end = job->heading + job->heading_length;
  if (*job->heading != '\n')
    {
      memmove (job->heading + 1, job->heading, job->heading_length++);
      *job->heading = '\n';
      end++;
    }
  char *digit = end - strlen (HEADING_END "\n") - 1;
  while (*digit == '9')
    *digit-- = '0';
  if (c_isdigit (*digit))
    ++*digit;
  else
    {
      memmove (digit + 2, digit + 1, end - digit - 1);
      digit[1] = '1';
      job->heading_length++;
    }
}

/* Store the heading at OUT, which has HEADING_SIZE bytes; return its end.  */
static inline char *
put_heading (struct numbering const *job, char *out)
{
  memcpy (out, job->heading, HEADING_SIZE);
  return job->bare ? out : out + job->heading_length;
}

/* Output BAND, which may have no rows, after the field's heading if FIRST.
   If it is not all cells, output nothing and return false.  */
static bool
put_band (struct numbering *job, struct band const *band, bool first)
{
  idx_t const size = band->rows * (band->columns + 1);
  char *out = output_place (job, HEADING_SIZE + size);
  if (first)
    out = put_heading (job, out);
  if (size > 0 && !job->kernel (band, out))
    return false;
  job->output.length = out + size - job->output.items;
  return true;
}

/* Whether each row of BAND has the line end that its stride leaves room for.
 */
static bool
has_line_ends (struct band const *band)
{
  bool const crlf = band->stride == band->columns + 2;
  char const *end = band->text + band->columns;
  unsigned wrong = 0;
  for (idx_t row = 0; row < band->rows; row++, end += band->stride)
    wrong |= (end[0] ^ (crlf ? '\r' : '\n')) | (end[crlf] ^ '\n');
  return !wrong;
}

/* If the field is clean and at hand, number it; if not, do nothing.  */
static bool
number_in_place (struct numbering *job, struct reader *reader,
                 struct field_size size)
{
  if (size.rows > SOURCE_SIZE || size.rows * (size.columns + 2) > SOURCE_SIZE)
    return false;
  idx_t const rows = (idx_t) size.rows;
  struct span const text = reader_peek (reader, rows * (size.columns + 2) + 1);
  if (text.length <= size.columns)
    return false;

  struct band const band
      = { text.text,    rows,
          size.columns, size.columns + 1 + (text.text[size.columns] == '\r'),
          false,        false };
  if (text.length < rows * band.stride || !has_line_ends (&band)
      || !put_band (job, &band, true))
    return false;
  reader_skip (reader, rows * band.stride, rows);
  return true;
}

static bool
number_by_rows (struct numbering *job, struct reader *reader,
                struct field_size size)
{
  idx_t const stride = size.columns + 1;
  idx_t const capacity = MAX (MIN_BAND_ROWS, BAND_SIZE / stride);
  VECTOR_RESERVE (job->band, capacity * stride + 2 * (idx_t) COUNT_MARGIN);
  char *rows = job->band.items + COUNT_MARGIN;
  rows[-1] = '\n';

  idx_t held = 0;
  bool above = false;
  for (uint64_t done = 0; done < size.rows;)
    {
      if (!minefield_read_row (reader, size, done++, rows + held * stride))
        return false;
      memset (rows + held++ * stride + size.columns, '\n', COUNT_MARGIN);
      bool const below = done < size.rows;
      if (below && held < capacity)
        continue;

      put_band (job,
                &(struct band){ rows + above * stride, held - above - below,
                                size.columns, stride, above, below },
                !above);
      if (below)
        memmove (rows, rows + (held - 2) * stride, 2 * stride);
      held = 2;
      above = true;
    }
  return true;
}

static bool
number_field (struct numbering *job, struct reader *reader,
              struct field_size size)
{
  if (size.rows > 0 && size.columns > 0)
    return number_in_place (job, reader, size)
           || number_by_rows (job, reader, size);

  put_band (job, &(struct band){ 0 }, true);
  for (uint64_t row = 0; row < size.rows && !job->bare; row++)
    {
      *output_place (job, 1) = '\n';
      job->output.length++;
    }
  return true;
}

/* Take one or two digits, and then END, from *TEXT; or return 0.  */
static inline int
take_side (char const **text, char end)
{
  char const *digits = *text;
  if (!c_isdigit (digits[0]))
    return 0;
  bool const two = c_isdigit (digits[1]);
  *text += 2 + two;
  if (digits[1 + two] != end)
    return 0;
  return two ? 10 * (digits[0] - '0') + digits[1] - '0' : digits[0] - '0';
}

/* Number the clean tiny fields, if any, that come next and are at hand.  */
static void
number_tiny_fields (struct numbering *job, struct reader *reader)
{
  struct span const hand = reader_peek (reader, 0);
  char const *done = hand.text;
  idx_t lines = 0;
  for (;;)
    {
      char const *text = done;
      int const rows = take_side (&text, ' ');
      int const columns = rows ? take_side (&text, '\n') : 0;
      int const size = rows * (columns + 1);
      if (columns == 0 || columns > TINY_COLUMNS || size > TINY_SIZE
          || size > hand.text + hand.length - text)
        break;
      char *out = put_heading (job, output_place (job, HEADING_SIZE + size));
      unsigned wrong = 0;
      for (int end = columns; end < size; end += columns + 1)
        wrong |= text[end] ^ '\n';
      if (wrong || !count_tiny (text, rows, columns, out))
        break;
      job->output.length = out + size - job->output.items;
      next_heading (job);
      done = text + size;
      lines += rows + 1;
    }
  reader_skip (reader, done - hand.text, lines);
}

enum header
numbering_run (struct numbering *job, struct reader *reader)
{
  reader->source.before_read = write_output;
  reader->source.context = job;
  if (job->heading_length == 0)
    job->heading_length
        = (int) (stpcpy (job->heading, HEADING_START "1" HEADING_END "\n")
                 - job->heading);

  struct field_size size;
  enum header header;
  while ((header = minefield_read_header (reader, &size)) == HEADER_SIZE
         && number_field (job, reader, size))
    {
      next_heading (job);
      if (size.columns <= TINY_COLUMNS && !reader->after_return)
        number_tiny_fields (job, reader);
    }
  write_output (job);
  return header;
}

void
numbering_free (struct numbering *job)
{
  free (job->output.items);
  free (job->band.items);
}
