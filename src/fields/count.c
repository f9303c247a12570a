/* The portable counting kernel.

   It goes down the band in strips LANES cells wide, keeping the sums of the
   last two rows.  The loops over lanes have a fixed length and no branches,
   so compilers make vector code of them.  The last strip overhangs into the
   next row, so it goes first and the others write over what it spoiled.  */

#include <config.h>

#include "fields/count.h"

#include <stdint.h>
#include <string.h>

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

/* A tiny field is taken as one long row, in which each cell's neighbors lie at
   fixed distances.  That fills the lanes, where a strip would leave most idle.
 */
bool
count_tiny (char const *text, int rows, int columns, char *restrict output)
{
  static uint8_t const places[LANES]
      = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
  int const stride = columns + 1;
  uint8_t const size = rows * stride;
  uint8_t const last_row = size - stride;
  uint8_t cells[LANES] = { 0 };
  for (int done = 0; done < size;
       done += LANES, text += LANES, output += LANES)
    for (int lane = 0; lane < LANES; lane++)
      {
        uint8_t const place = done + places[lane];
        uint8_t const above
            = triple (text + lane - stride) & -(place >= (uint8_t) stride);
        uint8_t const below
            = triple (text + lane + stride) & -(place < last_row);
        uint8_t const digit = '0' + above + triple (text + lane) + below;
        output[lane] = (char) (text[lane] == '.' ? digit : text[lane]);
        cells[lane]
            += ((text[lane] == '.') | (text[lane] == '*')) & (place < size);
      }

  /* No sum of bytes here carries, so multiplying adds them all in the top.  */
  uint64_t halves[2];
  memcpy (halves, cells, sizeof halves);
  return (halves[0] + halves[1]) * UINT64_C (0x0101010101010101) >> 56
         == (uint64_t) rows * columns;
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
