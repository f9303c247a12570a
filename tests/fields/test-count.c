/* Every counting kernel against a naive count.  */

#include <config.h>

#include <string.h>

#include "../check.h"
#include "board/rng.h"
#include "fields/count.h"
#include "xalloc.h"

static char
naive_cell (struct band const *band, idx_t row, idx_t column)
{
  if (band->text[row * band->stride + column] == '*')
    return '*';
  char digit = '0';
  for (idx_t r = row - (row > 0 || band->above);
       r <= row + (row + 1 < band->rows || band->below); r++)
    for (idx_t c = column - (column > 0);
         c <= column + (column + 1 < band->columns); c++)
      if (band->text[r * band->stride + c] == '*')
        digit++;
  return digit;
}

static void
check_kernel (count_kernel *kernel, struct rng *rng, int32_t rows,
              int32_t columns)
{
  /* Mines fill the margins and the unused rows, to show any wrong read.  */
  idx_t const stride = columns + 1 + rng_below (rng, 2);
  idx_t const size = (rows + 2) * stride + 2 * (idx_t) COUNT_MARGIN;
  char *buffer = memset (ximalloc (size), '*', size);
  char *text = buffer + COUNT_MARGIN + stride;
  int32_t const density = rng_below (rng, 101);
  for (idx_t i = -stride - 1; i < (rows + 1) * stride; i++)
    {
      char const cell = rng_below (rng, 100) < density ? '*' : '.';
      text[i] = (char) ((i + 2 * stride) % stride < columns ? cell : '\n');
    }

  int32_t const sides = rng_below (rng, 4);
  struct band const band
      = { text, rows, columns, stride, sides & 1, sides & 2 };
  char *output = ximalloc ((idx_t) rows * (columns + 1) + COUNT_MARGIN);
  CHECK (kernel (&band, output));
  for (idx_t row = 0; row < rows; row++)
    for (idx_t column = 0; column <= columns; column++)
      CHECK (output[row * (columns + 1) + column]
             == (column < columns ? naive_cell (&band, row, column) : '\n'));

  for (int32_t column = 0; column < columns; column += 1 + columns / 256)
    {
      char *cell = &text[rng_below (rng, rows) * stride + column];
      char const saved = *cell;
      *cell = "\n\r +-/,\xaa\xae"[rng_below (rng, 10)];
      CHECK (!kernel (&band, output));
      *cell = saved;
    }
  free (output);
  free (buffer);
}

int
main (void)
{
  count_kernel *const kernels[] = { count_portable, count_fastest () };
  struct rng rng = rng_make (1);
  for (int k = 0; k < 2; k++)
    {
      for (int32_t columns = 1; columns <= 200; columns++)
        for (int32_t rows = 1; rows <= 13; rows += rows / 2 + 1)
          check_kernel (kernels[k], &rng, rows, columns);
      check_kernel (kernels[k], &rng, 2, 65537);
      check_kernel (kernels[k], &rng, 30000, 3);
      check_kernel (kernels[k], &rng, 300, 512);
    }
  return 0;
}
