/* Splitting the frontier into components, and remembering their counts.  */

#include <config.h>

#include "solver/frontier.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "minmax.h"

enum
{
  /* The budget for counting a position.  */
  MAX_STEPS = 700000000,
  /* What a component may take for each clue, even when that is spent.  */
  GRANTED_STEPS = 400,
  /* The work of visiting a clue.  */
  CLUE_STEPS = 24,
  /* How far down a bucket to look.  Only huge boards fill one.  */
  MAX_PROBES = 16
};

void
frontier_init (struct frontier *frontier)
{
  *frontier = (struct frontier){ .store = tally_store_new () };
}

void
frontier_free (struct frontier *frontier)
{
  free (frontier->parts.items);
  free (frontier->seen.items);
  free (frontier->signatures.items);
  free (frontier->queue.items);
  free (frontier->visits.items);
  order_free (&frontier->order);
  tally_store_free (frontier->store);
}

struct frontier_mark
frontier_mark (struct frontier const *frontier)
{
  return (struct frontier_mark){ frontier->seen.length,
                                 frontier->signatures.length, frontier->steps,
                                 tally_store_mark (frontier->store) };
}

void
frontier_rewind (struct frontier *frontier, struct frontier_mark mark)
{
  assert (mark.seen <= frontier->seen.length);
  while (frontier->seen.length > mark.seen)
    {
      struct component const *last
          = &frontier->seen.items[--frontier->seen.length];
      frontier->buckets[last->hash % COMPONENT_BUCKETS] = last->next;
    }
  frontier->signatures.length = mark.signatures;
  frontier->steps = mark.steps;
  tally_store_rewind (frontier->store, mark.store);
}

void
frontier_forget (struct frontier *frontier, struct grid const *grid)
{
  frontier_rewind (frontier, (struct frontier_mark){ 0 });
  frontier->visits.length = grid_extent (grid);
  VECTOR_RESERVE (frontier->visits, frontier->visits.length);
  frontier->visit = UINT8_MAX;
}

/* Queue the clues connected to START, breadth first, and append their
   signatures.  Set the hash of those and their number in *FOUND.  */
static void
walk (struct frontier *frontier, struct knowledge const *known, cell_id start,
      struct component *found)
{
  struct fact const *facts = known->facts;
  uint8_t *visits = frontier->visits.items;
  uint8_t const visit = frontier->visit;
  uint64_t hash = 0;
  int32_t cells = 0;

  frontier->queue.length = 0;
  VECTOR_PUSH (frontier->queue, start);
  visits[start] = visit;
  for (idx_t head = 0, tail = 1; head < tail; head++)
    {
      VECTOR_RESERVE (frontier->queue, tail + (idx_t) NEIGHBORS * NEIGHBORS);
      cell_id *queue = frontier->queue.items;
      cell_id const clue = queue[head];
      uint64_t const signature = (uint64_t) clue << 16 | facts[clue].need << 8
                                 | facts[clue].unknown;
      VECTOR_PUSH (frontier->signatures, signature);
      hash = (hash + signature) * UINT64_C (0x9e3779b97f4a7c15);

      for (neighbor_set unknown = facts[clue].unknown; unknown;)
        {
          cell_id const cell
              = neighbors_pop_cell (&unknown, &known->grid, clue);
          if (visits[cell] == visit)
            continue;
          visits[cell] = visit;
          cells++;
          for (neighbor_set around = facts[cell].clues; around;)
            {
              cell_id const next
                  = neighbors_pop_cell (&around, &known->grid, cell);
              queue[tail] = next;
              tail += visits[next] != visit;
              visits[next] = visit;
            }
        }
      frontier->queue.length = tail;
    }
  frontier->outside -= cells;
  assert (frontier->outside >= 0);
  frontier->steps += CLUE_STEPS * (int64_t) frontier->queue.length;
  found->hash = hash ^ hash >> 32;
  found->clue_count = frontier->queue.length;
}

/* Return the index of the component that holds the clue START.  */
static idx_t
find_component (struct frontier *frontier, struct knowledge const *known,
                cell_id start)
{
  struct component found
      = { .first_clue = frontier->signatures.length, .result = TALLY_GAVE_UP };
  walk (frontier, known, start, &found);

  idx_t *bucket = &frontier->buckets[found.hash % COMPONENT_BUCKETS];
  uint64_t const *signatures = frontier->signatures.items;
  idx_t link = *bucket;
  for (int probe = 0; link && probe < MAX_PROBES; probe++)
    {
      struct component const *old = &frontier->seen.items[link - 1];
      if (old->hash == found.hash && old->clue_count == found.clue_count
          && memcmp (signatures + old->first_clue,
                     signatures + found.first_clue,
                     found.clue_count * sizeof *signatures)
                 == 0)
        {
          frontier->signatures.length = found.first_clue;
          return link - 1;
        }
      link = old->next;
    }

  int64_t const before = frontier->steps;
  int64_t const limit
      = MAX (MAX_STEPS, before + GRANTED_STEPS * (int64_t) found.clue_count);
  if (order_choose (&frontier->order, known, frontier->queue.items,
                    found.clue_count))
    found.result = tally_count (frontier->store, &found.tally, known,
                                &frontier->order, &frontier->steps, limit);
  found.steps = frontier->steps - before;
  found.next = *bucket;
  VECTOR_PUSH (frontier->seen, found);
  *bucket = frontier->seen.length;
  return *bucket - 1;
}

enum tally_result
frontier_split (struct frontier *frontier, struct knowledge const *known)
{
  if (++frontier->visit == 0)
    {
      memset (frontier->visits.items, 0, frontier->visits.length);
      frontier->visit = 1;
    }
  frontier->outside = known->unknown;
  frontier->parts.length = 0;
  frontier->steps += frontier->visits.length / 64;

  enum tally_result worst = TALLY_DONE;
  for (cell_id clue = knowledge_next_clue (known, NO_CELL); clue != NO_CELL;
       clue = knowledge_next_clue (known, clue))
    if (frontier->visits.items[clue] != frontier->visit)
      {
        idx_t const part = find_component (frontier, known, clue);
        enum tally_result const result = frontier->seen.items[part].result;
        VECTOR_PUSH (frontier->parts, part);
        if (result == TALLY_IMPOSSIBLE)
          return result;
        if (result == TALLY_GAVE_UP)
          worst = result;
      }
  return worst;
}
