/* The portable counting kernel.

   It goes down the band in strips LANES cells wide, keeping the sums of the
   last two rows.  The loops over lanes have a fixed length and no branches,
   so compilers make vector code of them.  The last strip overhangs into the
   next row, so it goes first and the others write over what it spoiled.  */

#include <config.h>

#include "board/count.h"

#include <stdint.h>

#include "minmax.h"

enum
{
  LANES = 16
};

/* The mines on the cell at TEXT and on those to its left and right.  */
static inline uint8_t
triple (char const *text)
{
  return (text[-1] == '*') + (text[0] == '*') + (text[1] == '*');
}

/* Number the strip that begins at COLUMN; return whether its cells are valid.
 */
static bool
count_strip (struct band const *band, idx_t column, char *restrict output)
{
  idx_t const stride = band->stride;
  idx_t const rows = band->rows;
  idx_t const columns = band->columns;
  char const *text = band->text + column;
  char const *above = band->above ? text - stride : text;
  uint8_t const width = MIN (LANES, columns - column);
  uint8_t previous[LANES];
  uint8_t current[LANES];
  uint8_t invalid[LANES] = { 0 };

  for (int lane = 0; lane < LANES; lane++)
    {
      previous[lane] = triple (above + lane) * band->above;
      current[lane] = triple (text + lane);
    }
  for (idx_t row = 0; row < rows; row++, text += stride, output += columns + 1)
    {
      uint8_t const has_next = row + 1 < rows || band->below ? UINT8_MAX : 0;
      char const *below = has_next ? text + stride : text;
      for (int lane = 0; lane < LANES; lane++)
        {
          uint8_t const next = triple (below + lane) & has_next;
          uint8_t const digit = '0' + previous[lane] + current[lane] + next;
          output[column + lane] = (char) (text[lane] == '*' ? '*' : digit);
          invalid[lane] |= (text[lane] != '*') & (text[lane] != '.');
          previous[lane] = current[lane];
          current[lane] = next;
        }
      output[columns] = '\n';
    }

  uint8_t any = 0;
  for (int lane = 0; lane < LANES; lane++)
    any |= invalid[lane] & (lane < width);
  return !any;
}

bool
count_portable (struct band const *band, char *restrict output)
{
  idx_t const last = (band->columns - 1) / LANES * LANES;
  bool valid = count_strip (band, last, output);
  for (idx_t column = 0; column < last; column += LANES)
    valid &= count_strip (band, column, output);
  return valid;
}

count_kernel *
count_fastest (void)
{
#if USE_AVX2
  if (__builtin_cpu_supports ("avx2"))
    return count_avx2;
#endif
  return count_portable;
}
