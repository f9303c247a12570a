/* The numbers that a proof cites, taken by themselves.  */

#include <config.h>

#include "solver/proof/clues.h"

enum
{
  /* The cases that one question may try.  */
  BUDGET = 20000
};

void
clues_collect (struct clues *clues, struct solved const *solved,
               struct proof const *proof)
{
  clues->count = proof->number_count;
  clues->cell_count = 1;
  clues->cells[0] = proof->cell;
  for (int n = 0; n < clues->count; n++)
    {
      struct cell_list const cells
          = evidence_cells (solved, proof->numbers[n]);
      struct clue *clue = &clues->list[n];
      *clue = (struct clue){ .number = proof->numbers[n],
                             .need = proof->needs[n],
                             .count = cells.count };
      for (int i = 0; i < cells.count; i++)
        {
          int index = 0;
          while (index < clues->cell_count
                 && clues->cells[index] != cells.cells[i])
            index++;
          if (index == clues->cell_count)
            clues->cells[clues->cell_count++] = cells.cells[i];
          clue->cells[i] = index;
        }
    }
}

/* Whether BELIEFS can be filled out to meet CLUES, or *BUDGET ends.  */
static bool
may_fit (struct clues const *clues, struct beliefs *beliefs, int32_t *budget)
{
  /* The clue with the least choice goes first.  */
  struct clue const *next = NULL;
  int least = NEIGHBORS + 1;
  for (int n = 0; n < clues->count; n++)
    {
      struct balance const balance = clue_balance (&clues->list[n], beliefs);
      if (balance.need < 0 || balance.need > balance.room)
        return false;
      int const choice = balance.need == 0 || balance.need == balance.room
                             ? 0
                             : balance.room;
      if (balance.room > 0 && choice < least)
        {
          next = &clues->list[n];
          least = choice;
        }
    }
  if (!next || --*budget < 0)
    return true;

  int const *cell = next->cells;
  while (beliefs->of[*cell] != BELIEF_NONE)
    cell++;
  beliefs->of[*cell] = BELIEF_SAFE;
  if (may_fit (clues, beliefs, budget))
    return true;
  beliefs->of[*cell] = BELIEF_MINE;
  if (may_fit (clues, beliefs, budget))
    return true;
  beliefs->of[*cell] = BELIEF_NONE;
  return false;
}

bool
clues_prove (struct clues const *clues, int index, bool mine)
{
  struct beliefs beliefs = { 0 };
  int32_t budget = BUDGET;
  beliefs.of[index] = mine ? BELIEF_SAFE : BELIEF_MINE;
  return !may_fit (clues, &beliefs, &budget);
}

/* Choosing numbers that share no cell, so that their needs add up.  */

_Static_assert(MAX_PROOF_NUMBERS <= 32, "a clue_set holds every number");

enum
{
  /* The choices that one search may try.  */
  MAX_CHOICES = 2000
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
  struct search search = { .budget = MAX_CHOICES };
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
