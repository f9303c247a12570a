/* Searching for a proof by one or two numbers at a time, from its conclusion
   backward.

   A number shows that its own cells are safe once the mines among them are
   known, and the reverse.  With a helper, its own cells are those that the
   helper does not touch, and the helper's own must be the other way about:

       a b c d     a is safe if d is a mine, for then the 2 has one mine left
         1 2       for b and c, and that fills the 1.

   The solver has told which cells are which.  So the search need only find,
   for each cell that is not as a deduction wants it, another deduction that
   settles it first.  Such a cell is "owed".  */

#include <config.h>

#include "solver/proof/search.h"

#include "minmax.h"
#include "solver/proof/steps.h"

enum
{
  /* Enough for two numbers whose every mine needs a step.  */
  MOST_STEPS = 16,
  /* The deductions that one search may try.  */
  BUDGET = 200000
};

struct lemma
{
  struct deduction deduction;
  cell_id goal; /* The cell that it is there for.  */
  int parent;   /* The lemma that uses it, or -1.  */
  int owed_count;
  cell_id owed[2 * NEIGHBORS];
};

/* Each lemma comes after its parent, and all that it uses comes next.  */
struct search
{
  struct proof_request const *request;
  struct grid const *grid;
  enum pattern hardest;
  int count, steps_left;
  bool cut_short; /* Whether more steps might have helped.  */
  int32_t budget;
  struct lemma lemmas[MOST_STEPS];
};

static bool
is_own (struct grid const *grid, cell_id cell, cell_id other)
{
  return other == NO_CELL || !grid_adjacent (grid, cell, other);
}

/* Let LEMMA owe the cells of NUMBER that OTHER does not touch, except those of
   the status WANTED.  Return false if any of them cannot be settled.  */
static bool
add_debts (struct search const *search, struct lemma *lemma, cell_id number,
           cell_id other, enum cell_status wanted)
{
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const cell = number + search->grid->step[i];
      enum cell_status const status
          = status_of (search->request->solved, cell);
      if (status <= STATUS_GIVEN || status == wanted
          || !is_own (search->grid, cell, other))
        continue;
      if (status == STATUS_UNCERTAIN
          || (status == STATUS_SAFE && search->request->any_safe_cell))
        return false;
      lemma->owed[lemma->owed_count++] = cell;
    }
  return true;
}

/* Likewise for the helper of LEMMA.  */
static bool
add_helper_debts (struct search const *search, struct lemma *lemma)
{
  struct deduction const *deduction = &lemma->deduction;
  int const first = lemma->owed_count;
  if (search->hardest != PATTERN_1_1)
    return add_debts (search, lemma, deduction->helper, deduction->number,
                      deduction->mines ? STATUS_SAFE : STATUS_MINE);

  /* The helper of a 1-1 has no cell of its own.  To prove one a mine takes a
     number that the 1-2 would not need.  */
  if (!add_debts (search, lemma, deduction->helper, deduction->number,
                  STATUS_NONE))
    return false;
  for (int i = first; !search->request->scouting && i < lemma->owed_count; i++)
    if (status_of (search->request->solved, lemma->owed[i]) == STATUS_MINE)
      return false;
  return true;
}

static bool pay_debts (struct search *search);

static bool
try_lemma (struct search *search, struct lemma lemma)
{
  struct deduction const *deduction = &lemma.deduction;
  int const steps = deduction->helper == NO_CELL ? 1 : 2;
  if (search->budget-- <= 0
      || !add_debts (search, &lemma, deduction->number, deduction->helper,
                     deduction->mines ? STATUS_MINE : STATUS_SAFE)
      || (deduction->helper != NO_CELL && !add_helper_debts (search, &lemma)))
    return false;
  if (steps > search->steps_left)
    {
      search->cut_short = true;
      return false;
    }
  search->lemmas[search->count++] = lemma;
  search->steps_left -= steps;
  if (pay_debts (search))
    return true;
  search->steps_left += steps;
  search->count--;
  return false;
}

/* Try LEMMA with each helper that shares a cell other than its goal.  */
static bool
try_helpers (struct search *search, struct lemma lemma)
{
  struct solved const *solved = search->request->solved;
  struct cell_list const cells
      = evidence_cells (solved, lemma.deduction.number);
  for (int c = 0; c < cells.count; c++)
    for (int d = 0; d < NEIGHBORS; d++)
      {
        cell_id const helper = cells.cells[c] + search->grid->step[d];
        bool fresh = evidence_is_number (search->request, helper)
                     && !grid_adjacent (search->grid, helper, lemma.goal);
        for (int i = 0; fresh && i < c; i++)
          fresh = !grid_adjacent (search->grid, helper, cells.cells[i]);
        lemma.deduction.helper = helper;
        if (fresh && try_lemma (search, lemma))
          return true;
      }
  return false;
}

/* Settle GOAL for the lemma PARENT, and then all else that is owed.  */
static bool
try_goal (struct search *search, cell_id goal, int parent)
{
  struct solved const *solved = search->request->solved;
  bool const mine = status_of (solved, goal) == STATUS_MINE;
  bool const pairs = search->hardest >= (mine ? PATTERN_1_2 : PATTERN_1_1);
  struct cell_list const numbers = evidence_numbers (search->request, goal);
  for (int paired = false; paired <= pairs; paired++)
    for (int i = 0; i < numbers.count; i++)
      {
        struct lemma const lemma
            = { .deduction = { numbers.cells[i], NO_CELL, mine },
                .goal = goal,
                .parent = parent };
        if ((paired ? try_helpers : try_lemma) (search, lemma))
          return true;
      }
  return false;
}

static bool
lemma_settles (struct search const *search, int index, cell_id cell)
{
  struct deduction const *deduction = &search->lemmas[index].deduction;
  return grid_adjacent (search->grid, deduction->number, cell)
         && is_own (search->grid, cell, deduction->helper)
         && deduction->mines
                == (status_of (search->request->solved, cell) == STATUS_MINE);
}

/* Add lemmas until nothing is owed.  On failure, leave them as they were.  */
static bool
pay_debts (struct search *search)
{
  int debtor = search->count - 1;
  while (debtor >= 0 && search->lemmas[debtor].owed_count == 0)
    debtor--;
  if (debtor < 0)
    return true;

  /* Every lemma is finished but the debtor and those that use it.  To settle
     the goal of one of those would be to go round in a circle.  */
  struct lemma *lemma = &search->lemmas[debtor];
  cell_id const cell = lemma->owed[lemma->owed_count - 1];
  bool known = false;
  for (int i = search->count - 1, user = debtor; i >= 0; i--)
    if (i != user)
      known |= lemma_settles (search, i, cell);
    else if (search->lemmas[i].goal == cell)
      return false;
    else
      user = search->lemmas[i].parent;

  lemma->owed_count--;
  if (known ? pay_debts (search) : try_goal (search, cell, debtor))
    return true;
  lemma->owed_count++;
  return false;
}

static void
write_lemma (struct search const *search, int index, struct writer *writer)
{
  for (int i = index + 1; i < search->count; i++)
    if (search->lemmas[i].parent == index)
      write_lemma (search, i, writer);

  /* Its goal may be settled by now, and another lemma count on the rest.  */
  struct deduction const deduction = search->lemmas[index].deduction;
  struct cell_list const cells
      = evidence_cells (writer->solved, deduction.number);
  bool fresh = false;
  for (int i = 0; i < cells.count; i++)
    fresh |= lemma_settles (search, index, cells.cells[i])
             && steps_belief (writer, cells.cells[i]) == BELIEF_NONE;
  if (fresh)
    steps_deduce (writer, STEP_SETTLE, deduction);
}

/* Give PROOF the shortest answer to REQUEST by no pattern above HARDEST.  */
static bool
find (struct proof *proof, struct proof_request const *request,
      enum pattern hardest)
{
  struct search search = { .request = request,
                           .grid = &request->solved->view->grid,
                           .hardest = hardest,
                           .cut_short = true,
                           .budget = BUDGET };
  for (int steps = 1;
       steps <= MIN (request->most, MOST_STEPS) && search.cut_short; steps++)
    {
      search.cut_short = false;
      search.steps_left = steps;
      for (idx_t i = 0; i < request->targets->list.length && search.budget > 0;
           i++)
        {
          cell_id const cell = request->targets->list.items[i];
          if (!try_goal (&search, cell, -1))
            continue;
          evidence_begin_proof (proof, request->solved, PROOF_STEPS, cell);
          write_lemma (&search, 0,
                       &(struct writer){ proof, request->solved, 0 });
          return true;
        }
    }
  return false;
}

bool
basic_find_single (struct proof *proof, struct proof_request const *request)
{
  return find (proof, request, PATTERN_SINGLE);
}

bool
basic_find_1_1 (struct proof *proof, struct proof_request const *request)
{
  return find (proof, request, PATTERN_1_1);
}

bool
basic_find_1_2 (struct proof *proof, struct proof_request const *request)
{
  return find (proof, request, PATTERN_1_2);
}
