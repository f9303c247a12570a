/* The frontier: the unknown cells that touch a clue.

   It falls into components that share no clue.  Each is counted once and
   remembered by its clues, so a look ahead pays only for what it changes.  */

#ifndef SOLVER_FRONTIER_H
#define SOLVER_FRONTIER_H

#include "solver/tally.h"

struct component
{
  uint64_t hash;
  idx_t next; /* In the same hash bucket, from 1.  */
  idx_t first_clue, clue_count;
  enum tally_result result;
  struct tally tally;
  int64_t steps; /* What counting it took.  */
};

enum
{
  COMPONENT_BUCKETS = 1024
};

struct frontier
{
  /* The components of the position last split, as indexes into SEEN.  */
  VECTOR (idx_t) parts;
  /* The number of unknown cells that touch no clue.  */
  int32_t outside;
  /* The work done since frontier_forget.  */
  int64_t steps;

  VECTOR (struct component) seen;
  VECTOR (uint64_t) signatures; /* One for each clue of SEEN.  */
  idx_t buckets[COMPONENT_BUCKETS];
  struct tally_store *store;

  /* Scratch space.  */
  struct order order;
  VECTOR (cell_id) queue;
  VECTOR (uint8_t) visits; /* By cell: the last split that met it.  */
  uint8_t visit;
};

void frontier_init (struct frontier *frontier);
void frontier_free (struct frontier *frontier);

/* How much a frontier has counted, and at what cost.  */
struct frontier_mark
{
  idx_t seen, signatures;
  int64_t steps;
  struct tally_mark store;
};

struct frontier_mark frontier_mark (struct frontier const *frontier);

/* Forget what was counted since MARK, and the steps that it took.  PARTS
   means nothing until the next split.  */
void frontier_rewind (struct frontier *frontier, struct frontier_mark mark);

/* Start afresh on GRID, so that no result depends on earlier positions.  */
void frontier_forget (struct frontier *frontier, struct grid const *grid);

/* Find and count the components of KNOWN.  Return TALLY_IMPOSSIBLE as soon as
   one has no layout, and TALLY_GAVE_UP if any was past the budget.  */
enum tally_result frontier_split (struct frontier *frontier,
                                  struct knowledge const *known);

static inline struct component const *
frontier_part (struct frontier const *frontier, idx_t index)
{
  return &frontier->seen.items[frontier->parts.items[index]];
}

#endif
