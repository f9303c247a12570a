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
