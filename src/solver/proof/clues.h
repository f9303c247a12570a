/* The numbers that a proof cites, taken by themselves.  */

#ifndef SOLVER_PROOF_CLUES_H
#define SOLVER_PROOF_CLUES_H

#include "solver/proof/steps.h"

struct clue
{
  cell_id number;
  int need; /* Beyond the given mines.  */
  int count;
  int cells[NEIGHBORS]; /* Indexes into the cells of its struct clues.  */
};

/* The first cell is the proof's own.  The others are all that are in play
   around its numbers.  */
struct clues
{
  int count, cell_count;
  struct clue list[MAX_PROOF_NUMBERS];
  cell_id cells[MAX_PROOF_CELLS];
};

/* An enum belief for each of those cells.  */
struct beliefs
{
  uint8_t of[MAX_PROOF_CELLS];
};

/* What a clue still needs, and how many of its cells are unsettled.  */
struct balance
{
  int need, room;
};

void clues_collect (struct clues *clues, struct solved const *solved,
                    struct proof const *proof);

static inline struct balance
clue_balance (struct clue const *clue, struct beliefs const *beliefs)
{
  struct balance balance = { clue->need, 0 };
  for (int i = 0; i < clue->count; i++)
    {
      balance.need -= beliefs->of[clue->cells[i]] == BELIEF_MINE;
      balance.room += beliefs->of[clue->cells[i]] == BELIEF_NONE;
    }
  return balance;
}

static inline bool
clue_has (struct clue const *clue, int cell)
{
  for (int i = 0; i < clue->count; i++)
    if (clue->cells[i] == cell)
      return true;
  return false;
}

/* Whether CLUES alone prove that the cell at INDEX is a MINE, or else safe. */
bool clues_prove (struct clues const *clues, int index, bool mine);

/* A set of clues: bit I stands for the one at index I.  */
typedef uint32_t clue_set;

/* Find some of CLUES that share no cell which BELIEFS leave unsettled, and
   between them hold at least GOAL more cells that are as KIND says.  Return
   whether there are such, and store few of them in *FOUND.  */
bool disjoint_find (struct clues const *clues, struct beliefs const *beliefs,
                    enum belief kind, int32_t goal, clue_set *found);

#endif
