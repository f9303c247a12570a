/* Fuzz --fields, and compare it with a naive count of rows read one by one. */

#include <config.h>

#include <string.h>

#include "fields/minefield.h"
#include "fuzz.h"
#include "modes/modes.h"
#include "setup/settings.h"

enum
{
  /* No input that is tried has more cells than this in a field.  */
  MAX_CELLS = 1 << 14,
  MAX_OUTPUT = 1 << 18
};

static void
print_naively (FILE *stream, char const *cells, idx_t rows, idx_t columns)
{
  for (idx_t row = 0; row < rows; row++)
    {
      for (idx_t column = 0; column < columns; column++)
        {
          int mines = 0;
          for (idx_t r = row - (row > 0); r <= row + (row + 1 < rows); r++)
            for (idx_t c = column - (column > 0);
                 c <= column + (column + 1 < columns); c++)
              mines += cells[r * columns + c] == '*';
          putc (cells[row * columns + column] == '*' ? '*' : '0' + mines,
                stream);
        }
      putc ('\n', stream);
    }
}

/* Return the exit status, or -1 if a size is too large to be worth trying.  */
static int
number_plainly (struct reader *reader, FILE *stream)
{
  static char cells[MAX_CELLS];
  struct field_size size;
  for (int field = 1; minefield_read_header (reader, &size) == HEADER_SIZE;
       field++)
    {
      if (size.rows > MAX_CELLS || size.rows * size.columns > MAX_CELLS
          || ftell (stream) > MAX_OUTPUT / 2)
        return -1;
      for (uint64_t row = 0; size.columns > 0 && row < size.rows; row++)
        if (!minefield_read_row (reader, size, row,
                                 cells + row * size.columns))
          return EXIT_FAILURE;
      fprintf (stream, "%sField #%d:\n", field > 1 ? "\n" : "", field);
      print_naively (stream, cells, (idx_t) size.rows, size.columns);
    }
  return reader_failed (reader) ? EXIT_FAILURE : EXIT_SUCCESS;
}

static void
check_program (uint8_t const *data, size_t size, int status,
               char const *expected, size_t length)
{
  static char actual[MAX_OUTPUT];
  struct memory_file const input = memory_file_make (data, size);
  struct memory_file const output = memory_file_make ("", 0);
  dup2 (output.descriptor, STDOUT_FILENO);
  CHECK (fields_run (&(struct settings){
             .files = (char const *[]){ input.name, NULL } })
         == status);
  CHECK (pread (output.descriptor, actual, sizeof actual, 0)
             == (ssize_t) length
         && memcmp (actual, expected, length) == 0);

  /* The right answer is accepted, and any other is judged without harm.  */
  char const *const files[] = { input.name, NULL };
  struct memory_file const answer = memory_file_make (expected, length);
  CHECK (fields_run (
             &(struct settings){ .files = files, .answer_file = answer.name })
         == status);
  fields_run (
      &(struct settings){ .files = files,
                          .answer_file = input.name,
                          .format = size % 2 ? FORMAT_BARE : FORMAT_TEXT });
  fflush (stdout);
  close (answer.descriptor);
  close (input.descriptor);
  close (output.descriptor);
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  char *expected;
  size_t length;
  FILE *stream = open_memstream (&expected, &length);
  struct reader reader;
  reader_open_memory (&reader, data, size);
  int const status = number_plainly (&reader, stream);
  reader_close_checked (&reader, status != EXIT_FAILURE);
  fclose (stream);
  if (status >= 0)
    check_program (data, size, status, expected, length);
  free (expected);
  return 0;
}
