/* Proofs that cite numbers.  Unlike the solver, this takes no step on the way
   that the proof would not mention.  */

#include <config.h>

#include "solver/hint.h"

#include "minmax.h"
#include "solver/deduce.h"

static cell_id
first_of (struct knowledge const *known, cell_id center, neighbor_set cells)
{
  return neighbors_pop_cell (&cells, &known->grid, center);
}

/* If CLUE has all its mines and a cell to spare, say so in *PROOF.  */
static bool
cite_clue (struct knowledge const *known, cell_id clue, struct hint *proof)
{
  struct fact const *fact = &known->facts[clue];
  if (fact->need != 0 || fact->room == 0)
    return false;
  proof->clue = clue;
  proof->safe = first_of (known, clue, fact->unknown);
  return true;
}

/* Whether the mines that PAIR shows complete some clue; if so, cite that.  */
static bool
cite_completed_clue (struct knowledge *known, struct comparison const *pair,
                     struct hint *proof)
{
  idx_t const mark = known->trail.length;
  bool found = false;
  knowledge_settle_set (known, pair->high, pair->mines, STATE_MINE);
  for (idx_t i = mark; i < known->trail.length; i++)
    {
      cell_id const mine = known->trail.items[i].cell;
      for (neighbor_set clues = known->facts[mine].clues; clues && !found;)
        found = cite_clue (
            known, neighbors_pop_cell (&clues, &known->grid, mine), proof);
    }
  knowledge_undo (known, mark);
  return found;
}

/* Try for a proof with PROOF's reason, starting from CLUE.  */
static bool
prove_from (struct knowledge *known, cell_id clue, struct hint *proof)
{
  if (proof->reason == REASON_ONE_NUMBER)
    return cite_clue (known, clue, proof);

  struct comparison pair;
  for (int cursor = 0; deduce_compare (known, clue, &cursor, &pair);)
    {
      proof->pair[0] = MIN (pair.high, pair.low);
      proof->pair[1] = MAX (pair.high, pair.low);
      if (pair.safe)
        {
          proof->safe = first_of (known, pair.low, pair.safe);
          return true;
        }
      if (proof->reason == REASON_PAIR_AND_ONE
          && cite_completed_clue (known, &pair, proof))
        return true;
    }
  return false;
}

struct hint
proof_by_numbers (struct view const *view)
{
  struct knowledge known = { 0 };
  knowledge_load (&known, view);
  for (cell_id clue = NO_CELL;
       (clue = knowledge_next_clue (&known, clue)) != NO_CELL;)
    if (known.facts[clue].need == known.facts[clue].room)
      knowledge_settle_set (&known, clue, known.facts[clue].unknown,
                            STATE_MINE);

  struct hint proof = { REASON_NONE };
  bool found = false;
  while (!found && proof.reason < REASON_PAIR_AND_ONE)
    {
      proof.reason++;
      for (cell_id clue = NO_CELL;
           !found && (clue = knowledge_next_clue (&known, clue)) != NO_CELL;)
        found = prove_from (&known, clue, &proof);
    }
  knowledge_free (&known);
  return found ? proof : (struct hint){ REASON_NONE };
}
