/* Searching for a chain, from its conclusion backward.

   To show that its subject holds at most so many mines, a step must account
   for the mines among its number's other cells: each is given, or lies in the
   subject of an earlier step that shows at least so many.  Safe cells need no
   account.  To show at least so many it is the other way about, and mines need
   none.  So the search covers the cells that are owed an account by steps of
   the opposite bound, which may owe in their turn.

   Every bound of a finished chain is met exactly in every layout.  A subject
   whose risks do not add up to a whole number is therefore never tried.  */

#include <config.h>

#include "solver/proof/chain.h"

#include <assert.h>
#include <math.h>

#include "attribute.h"

enum
{
  /* The steps that one search may try.  */
  BUDGET = 400000
};

#define WHOLE_TOLERANCE 1e-6

/* A step under construction.  Its sets are around NUMBER.  */
struct link
{
  cell_id number;
  enum bound bound;
  int parent; /* The step that uses it, or -1.  */
  neighbor_set subject;
  neighbor_set givens; /* These two are outside the subject.  */
  neighbor_set free;   /* Not given, and in the subject of no earlier step.  */
  neighbor_set owed;   /* Those of the free cells that need an account.  */
  bool partial; /* Whether it proves no cell, and is not the last step.  */
};

/* Each link comes after its parent, and all that it uses comes next.  */
struct search
{
  struct solved const *solved;
  struct grid const *grid;
  int count, most;
  int partials_left;
  int32_t budget;
  struct link links[MAX_PROOF_STEPS];
};

static struct cell_list
list_of (struct grid const *grid, cell_id center, neighbor_set cells)
{
  struct cell_list list = { 0 };
  while (cells)
    list.cells[list.count++] = neighbors_pop_cell (&cells, grid, center);
  return list;
}

/* Those of the CELLS around CENTER that touch OTHER too.  */
static neighbor_set
touching (struct grid const *grid, cell_id center, neighbor_set cells,
          cell_id other)
{
  neighbor_set found = 0;
  while (cells)
    {
      int const direction = neighbors_pop (&cells);
      if (grid_adjacent (grid, center + grid->step[direction], other))
        found |= 1 << direction;
    }
  return found;
}

static struct link
make_link (struct search const *search, cell_id number, enum bound bound,
           int parent, struct cell_list const *subject)
{
  struct link link = { .number = number, .bound = bound, .parent = parent };
  enum standing const costless
      = bound == BOUND_AT_MOST ? STANDING_SAFE : STANDING_MINE;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const cell = number + search->grid->step[i];
      enum standing const standing = standing_of (search->solved, cell);
      if (cells_include (subject->cells, subject->count, cell))
        {
          link.subject |= 1 << i;
          link.partial |= parent >= 0 && standing != STANDING_MINE;
        }
      else if (standing == STANDING_GIVEN)
        link.givens |= 1 << i;
      else if (standing != STANDING_NONE)
        {
          link.free |= 1 << i;
          link.owed |= (standing != costless) << i;
        }
    }
  return link;
}

static bool
may_be_whole (struct solved const *solved, struct cell_list const *list)
{
  double sum = 0;
  for (int i = 0; i < list->count; i++)
    sum += solver_chance (solved->solver, list->cells[i]).risk;
  return solved->solution != SOLUTION_EXACT
         || fabs (sum - round (sum)) < WHOLE_TOLERANCE;
}

/* The numbers around CELL, the lowest first, as those are the easiest to
   check.  Leave out those of the link USER and of the links that use it.  */
static struct cell_list
numbers_around (struct search const *search, cell_id cell, int user)
{
  uint8_t const *faces = search->solved->view->faces;
  struct cell_list list = { 0 };
  for (int d = 0; d < NEIGHBORS; d++)
    {
      cell_id const number = cell + search->grid->step[d];
      bool usable = face_is_open (faces[number]);
      for (int link = user; usable && link >= 0;
           link = search->links[link].parent)
        usable = search->links[link].number != number;
      if (!usable)
        continue;
      int i = list.count++;
      for (; i > 0 && faces[list.cells[i - 1]] > faces[number]; i--)
        list.cells[i] = list.cells[i - 1];
      list.cells[i] = number;
    }
  return list;
}

/* Add links until nothing is owed.  On failure, leave them as they were.  */
static bool
settle_debts (struct search *search)
{
  int debtor = -1;
  int debtors = 0;
  for (int i = 0; i < search->count; i++)
    if (search->links[i].owed)
      {
        debtor = i;
        debtors++;
      }
  if (debtors == 0 || search->count + debtors > search->most)
    return debtors == 0;

  struct link const before = search->links[debtor];
  cell_id const cell
      = before.number + search->grid->step[lowest_bit (before.owed)];
  struct cell_list const numbers = numbers_around (search, cell, debtor);
  for (int i = 0; i < numbers.count && search->budget-- > 0; i++)
    {
      neighbor_set const shared = touching (search->grid, before.number,
                                            before.free, numbers.cells[i]);
      struct cell_list const subject
          = list_of (search->grid, before.number, shared);
      if (!may_be_whole (search->solved, &subject))
        continue;
      struct link const link = make_link (
          search, numbers.cells[i],
          before.bound == BOUND_AT_MOST ? BOUND_AT_LEAST : BOUND_AT_MOST,
          debtor, &subject);
      search->links[debtor].free &= ~shared;
      search->links[debtor].owed &= ~shared;
      search->links[search->count++] = link;
      search->partials_left -= link.partial;
      if (search->partials_left >= 0 && settle_debts (search))
        return true;
      search->partials_left += link.partial;
      search->count--;
      search->links[debtor] = before;
    }
  return false;
}

static bool
try_target (struct search *search, cell_id target)
{
  enum bound const bound = solver_chance (search->solved->solver, target).mine
                               ? BOUND_AT_LEAST
                               : BOUND_AT_MOST;
  struct cell_list const numbers = numbers_around (search, target, -1);
  for (int i = 0; i < numbers.count && search->budget-- > 0; i++)
    {
      search->links[0] = make_link (search, numbers.cells[i], bound, -1,
                                    &(struct cell_list){ 1, { target } });
      search->count = 1;
      if (settle_debts (search))
        return true;
    }
  return false;
}

/* Add to PROOF the steps that link INDEX uses, and then its own.  Return its
   bound, which is worked out from the numbers alone.  */
static int
write_step (struct search const *search, int index, struct proof *proof)
{
  struct link const *link = &search->links[index];
  bool const at_most = link->bound == BOUND_AT_MOST;
  struct proof_step step
      = { .number = link->number,
          .bound = link->bound,
          .elsewhere = neighbors_size (link->free | link->givens),
          .subject = list_of (search->grid, link->number, link->subject),
          .premises
          = list_of (search->grid, link->number, at_most ? link->givens : 0) };
  int mines = search->solved->view->faces[link->number]
              - neighbors_size (link->givens)
              - (at_most ? 0 : neighbors_size (link->free));

  /* Proved mines come first, so that a bound stands next to its use.  */
  for (int partial = false; partial <= true; partial++)
    for (int i = index + 1; i < search->count; i++)
      {
        struct link const *used = &search->links[i];
        if (used->parent != index || used->partial != partial)
          continue;
        mines -= write_step (search, i, proof);
        step.follows |= partial;
        for (neighbor_set cells = partial ? 0 : used->subject; cells;)
          step.premises.cells[step.premises.count++]
              = neighbors_pop_cell (&cells, search->grid, used->number);
      }

  /* A number that needs all its remaining cells is told with them all.  */
  step.mines = mines;
  if (!at_most && step.follows && mines == step.subject.count)
    {
      step.subject = list_of (search->grid, link->number,
                              link->subject | link->free | link->givens);
      step.mines = step.subject.count;
    }
  proof->steps[proof->step_count++] = step;
  evidence_cite (proof, search->solved, link->number);
  return mines;
}

bool
chain_find (struct proof *proof, struct solved const *solved,
            struct targets const *targets, int fewest, int most)
{
  struct search search
      = { .solved = solved, .grid = &solved->view->grid, .budget = BUDGET };
  /* Among short chains, those that go from cell to certain cell are simpler.
   */
  for (search.most = fewest; search.most <= most; search.most++)
    for (int partials = search.most <= SHORT_PROOF ? 0 : search.most - 1;
         partials < search.most; partials++)
      for (idx_t i = 0; i < targets->list.length && search.budget > 0; i++)
        {
          search.partials_left = partials;
          if (!try_target (&search, targets->list.items[i]))
            continue;
          evidence_begin_proof (proof, solved, PROOF_CHAIN,
                                targets->list.items[i]);
          MAYBE_UNUSED int const mines = write_step (&search, 0, proof);
          assert (mines == proof->mine);
          return true;
        }
  return false;
}
