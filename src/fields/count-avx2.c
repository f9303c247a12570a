/* The counting kernel for AVX2: count.c's strips, 32 cells wide.  A comparison
   yields -1 for a mine, so the sums here are negative.  */

#include <config.h>

#include "fields/count.h"

#include <immintrin.h>
#include <stdint.h>

#define AVX2 __attribute__ ((target ("avx2")))

enum
{
  LANES = 32
};

AVX2 static inline __m256i
matches (char const *text, char wanted)
{
  return _mm256_cmpeq_epi8 (_mm256_loadu_si256 ((void const *) text),
                            _mm256_set1_epi8 (wanted));
}

AVX2 static inline __m256i
triple (char const *text)
{
  return _mm256_add_epi8 (
      _mm256_add_epi8 (matches (text - 1, '*'), matches (text + 1, '*')),
      matches (text, '*'));
}

/* Number the strip that begins at COLUMN, and end each row if it is the LAST.
   Return a bit for each lane that holds anything but cells.  */
AVX2 static inline uint32_t
count_strip (struct band band, idx_t column, bool last, char *restrict output)
{
  __m256i const none = _mm256_setzero_si256 ();
  __m256i valid = _mm256_set1_epi8 (-1);
  char const *text = band.text + column;
  __m256i previous = band.above ? triple (text - band.stride) : none;
  __m256i current = triple (text);

  for (idx_t left = band.rows; left > 0; left--)
    {
      __m256i const next
          = left > 1 || band.below ? triple (text + band.stride) : none;
      __m256i const sum
          = _mm256_add_epi8 (_mm256_add_epi8 (previous, current), next);
      __m256i const digits = _mm256_sub_epi8 (_mm256_set1_epi8 ('0'), sum);
      __m256i const mines = matches (text, '*');
      _mm256_storeu_si256 (
          (void *) (output + column),
          _mm256_blendv_epi8 (digits, _mm256_set1_epi8 ('*'), mines));
      if (last)
        output[band.columns] = '\n';
      valid = _mm256_and_si256 (valid,
                                _mm256_or_si256 (mines, matches (text, '.')));
      previous = current;
      current = next;
      text += band.stride;
      output += band.columns + 1;
    }
  return ~(uint32_t) _mm256_movemask_epi8 (valid);
}

AVX2 bool
count_avx2 (struct band const *band, char *restrict output)
{
  idx_t const last = (band->columns - 1) / LANES * LANES;
  uint32_t invalid = count_strip (*band, last, true, output)
                     << (last + LANES - band->columns);
  for (idx_t column = 0; column < last; column += LANES)
    invalid |= count_strip (*band, column, false, output);
  return !invalid;
}
