/* A seed gives the same drills on every machine.

   For each subject, one number stands for its drills at all levels.  After a
   deliberate change, say so in NEWS, and take the number that this prints.  */

#include <config.h>

#include <inttypes.h>

#include "../check.h"
#include "drill/drill.h"

enum
{
  SEEDS = 16
};

static uint64_t const signatures[SUBJECTS] = {
  [PATTERN_SINGLE] = UINT64_C (0x8920595a77e7fc30),
  [PATTERN_1_1] = UINT64_C (0xe407617872e9edd8),
  [PATTERN_1_2] = UINT64_C (0x9a140352cd3f6978),
  [PATTERN_1_2_1] = UINT64_C (0x2b110555397d3021),
  [PATTERN_1_2_2_1] = UINT64_C (0x017c134ab4728ac6),
  [PATTERN_CHAIN] = UINT64_C (0xbf62ff9a902dd032),
  [PATTERN_CASES] = UINT64_C (0x622cb4e0b6401688),
  [PATTERN_COUNT] = UINT64_C (0xb217adc1c1a59b0b),
  [SUBJECT_GUESS] = UINT64_C (0x38c7a0bea97039cf),
};

/* Return SIGNATURE with DRILL mixed in.  */
static uint64_t
sign (uint64_t signature, struct drill const *drill)
{
  struct view const *view = &drill->view;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    signature = rng_mix (signature + view->faces[cell]);
  return rng_mix (rng_mix (signature + view->mines) + drill->near);
}

static uint64_t
signature_of (enum subject subject)
{
  uint64_t signature = 0;
  for (int level = 0; level < DRILL_LEVELS; level++)
    for (int seed = 0; seed < SEEDS; seed++)
      {
        struct drill drill = drill_make (subject, level, seed);
        struct drill turned = drill_turned (&drill, seed);
        signature = sign (signature, &turned);
        drill_free (&turned);
        drill_free (&drill);
      }
  return signature;
}

int
main (void)
{
  bool same = true;
  for (enum subject subject = 0; subject < SUBJECTS; subject++)
    {
      uint64_t const signature = signature_of (subject);
      printf ("%s 0x%016" PRIx64 "\n", subject_name (subject), signature);
      same &= signature == signatures[subject];
    }
  fflush (stdout);
  CHECK (same);
  return 0;
}
