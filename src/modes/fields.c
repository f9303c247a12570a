/* --fields: numbering minefields (UVa 10189).

   A clean field that is wholly at hand is numbered straight from the input
   buffer.  Any other is read row by row, which forgives and diagnoses, into
   a band of rows.  The same kernel does the counting either way.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/count.h"
#include "common/message.h"
#include "formats/minefield.h"
#include "inttostr.h"
#include "minmax.h"
#include "setup/settings.h"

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

struct numbering
{
  count_kernel *kernel;
  uintmax_t fields;
  VECTOR (char) output;
  VECTOR (char) band;
};

static void
write_output (void *context)
{
  struct numbering *job = context;
  if (job->output.length > 0)
    fwrite (job->output.items, 1, job->output.length, stdout);
  job->output.length = 0;
  flush_output ();
}

/* Return where the next SIZE bytes of output go.  */
static char *
output_place (struct numbering *job, idx_t size)
{
  if (job->output.length + size > OUTPUT_SIZE)
    write_output (job);
  VECTOR_RESERVE (job->output, job->output.length + size + COUNT_MARGIN);
  return job->output.items + job->output.length;
}

/* Output BAND, which may have no rows, after the field's heading if FIRST.
   If it is not all cells, output nothing and return false.  */
static bool
put_band (struct numbering *job, struct band const *band, bool first)
{
  char digits[INT_BUFSIZE_BOUND (uintmax_t)];
  idx_t const size = band->rows * (band->columns + 1);
  char *out = output_place (
      job, size + (idx_t) (sizeof "\nField #:\n" + sizeof digits));
  if (first)
    {
      if (job->fields > 1)
        *out++ = '\n';
      out = stpcpy (
          stpcpy (stpcpy (out, "Field #"), umaxtostr (job->fields, digits)),
          ":\n");
    }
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
  job->fields++;
  if (size.rows > 0 && size.columns > 0)
    return number_in_place (job, reader, size)
           || number_by_rows (job, reader, size);

  put_band (job, &(struct band){ 0 }, true);
  for (uint64_t row = 0; row < size.rows; row++)
    {
      *output_place (job, 1) = '\n';
      job->output.length++;
    }
  return true;
}

static bool
number_file (struct numbering *job, char const *name)
{
  struct reader reader;
  reader_open (&reader, name);
  reader.source.before_read = write_output;
  reader.source.context = job;

  struct field_size size;
  enum header header;
  do
    header = minefield_read_header (&reader, &size);
  while (header == HEADER_SIZE && number_field (job, &reader, size));

  write_output (job);
  if (header == HEADER_TERMINATOR && reader.source.descriptor == STDIN_FILENO
      && isatty (STDIN_FILENO))
    fprintf (stderr, "%s\n", _ ("finished normally"));
  bool const failed = reader_report (&reader);
  reader_close (&reader);
  return !failed;
}

int
fields_run (struct settings const *settings)
{
  /* The output is gathered here; stdio would only copy it again.  */
  setvbuf (stdout, NULL, _IONBF, 0);

  /* A fault ends the run, since the fields after it would get wrong numbers.
   */
  struct numbering job
      = { .kernel
          = getenv ("MINESWIP_PORTABLE") ? count_portable : count_fastest () };
  char const *const *file = settings->files;
  while (*file && number_file (&job, *file))
    file++;
  free (job.output.items);
  free (job.band.items);
  return *file ? EXIT_FAILURE : EXIT_SUCCESS;
}
