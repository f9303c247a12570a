/* Choosing numbers that share no cell, so that their needs add up.  */

#include <config.h>

#include "solver/proof/disjoint.h"

_Static_assert(MAX_PROOF_NUMBERS <= 32, "a clue_set holds every number");

enum
{
  /* The choices that one search may try.  */
  BUDGET = 2000
};

struct search
{
  int weights[MAX_PROOF_NUMBERS];
  clue_set rivals[MAX_PROOF_NUMBERS]; /* Those that share a cell with each.  */
  int32_t budget;
};

/* Add some of OPEN that weigh at least GOAL to *CHOSEN, or return false.  */
static bool
choose (struct search *search, clue_set open, int32_t goal, clue_set *chosen)
{
  if (goal <= 0)
    return true;
  int32_t sum = 0;
  int best = -1;
  for (clue_set rest = open; rest; rest &= rest - 1)
    {
      int const n = lowest_bit (rest);
      sum += search->weights[n];
      if (best < 0 || search->weights[n] > search->weights[best])
        best = n;
    }
  if (best < 0 || sum < goal || search->budget-- <= 0)
    return false;

  clue_set const bit = (clue_set) 1 << best;
  open &= ~bit;
  if (!choose (search, open & ~search->rivals[best],
               goal - search->weights[best], chosen))
    return (open & search->rivals[best])
           && choose (search, open, goal, chosen);
  *chosen |= bit;
  return true;
}

bool
disjoint_find (struct clues const *clues, struct beliefs const *beliefs,
               enum belief kind, int32_t goal, clue_set *found)
{
  struct search search = { .budget = BUDGET };
  clue_set touching[MAX_PROOF_CELLS] = { 0 };
  clue_set open = 0;
  for (int n = 0; n < clues->count; n++)
    for (int i = 0; i < clues->list[n].count; i++)
      if (beliefs->of[clues->list[n].cells[i]] == BELIEF_NONE)
        touching[clues->list[n].cells[i]] |= (clue_set) 1 << n;
  for (int n = 0; n < clues->count; n++)
    {
      struct balance const balance = clue_balance (&clues->list[n], beliefs);
      search.weights[n]
          = kind == BELIEF_MINE ? balance.need : balance.room - balance.need;
      open |= (clue_set) (search.weights[n] > 0) << n;
      for (int i = 0; i < clues->list[n].count; i++)
        search.rivals[n] |= touching[clues->list[n].cells[i]];
    }
  *found = 0;
  return choose (&search, open, goal, found);
}
