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

#include "solver/proof/search.h"

#include <math.h>

#include "minmax.h"
#include "solver/proof/steps.h"

enum
{
  MOST_LINKS = 8,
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
  /* Its other cells in play that are in the subject of no earlier step.  */
  neighbor_set free;
  neighbor_set owed; /* Those of the free cells that need an account.  */
  bool settles;      /* Whether its bound leaves no doubt about its subject. */
};

/* Each link comes after its parent, and all that it uses comes next.  */
struct search
{
  struct proof_request const *request;
  struct solved const *solved;
  struct grid const *grid;
  int count, most;
  bool cut_short; /* Whether more links might have helped.  */
  int32_t budget;
  struct link links[MOST_LINKS];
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
  struct link link = {
    .number = number, .bound = bound, .parent = parent, .settles = true
  };
  enum cell_status const costless
      = bound == BOUND_AT_MOST ? STATUS_SAFE : STATUS_MINE;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const cell = number + search->grid->step[i];
      enum cell_status const status = status_of (search->solved, cell);
      if (cells_include (subject->cells, subject->count, cell))
        {
          link.subject |= 1 << i;
          link.settles &= status == costless;
        }
      else if (status > STATUS_GIVEN)
        {
          link.free |= 1 << i;
          link.owed |= (status != costless) << i;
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

/* The numbers around CELL, but for those of the link USER and of the links
   that use it.  */
static struct cell_list
numbers_around (struct search const *search, cell_id cell, int user)
{
  struct cell_list const all = evidence_numbers (search->request, cell);
  struct cell_list list = { 0 };
  for (int i = 0; i < all.count; i++)
    {
      int link = user;
      while (link >= 0 && search->links[link].number != all.cells[i])
        link = search->links[link].parent;
      if (link < 0)
        list_push (&list, all.cells[i]);
    }
  return list;
}

static bool settle_debts (struct search *search);

/* Let NUMBER account for the SHARED cells of the link DEBTOR, and go on.  */
static bool
try_link (struct search *search, int debtor, cell_id number,
          neighbor_set shared)
{
  struct link const before = search->links[debtor];
  struct cell_list const subject
      = list_of (search->grid, before.number, shared);
  if (!may_be_whole (search->solved, &subject))
    return false;
  search->links[debtor].free &= ~shared;
  search->links[debtor].owed &= ~shared;
  search->links[search->count++] = make_link (
      search, number,
      before.bound == BOUND_AT_MOST ? BOUND_AT_LEAST : BOUND_AT_MOST, debtor,
      &subject);
  if (settle_debts (search))
    return true;
  search->count--;
  search->links[debtor] = before;
  return false;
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
  if (debtors == 0)
    return true;
  if (search->count + debtors > search->most)
    {
      search->cut_short = true;
      return false;
    }

  struct link const *link = &search->links[debtor];
  int const direction = lowest_bit (link->owed);
  cell_id const cell = link->number + search->grid->step[direction];
  bool const certain = status_of (search->solved, cell) != STATUS_UNCERTAIN;
  struct cell_list const numbers = numbers_around (search, cell, debtor);
  for (int i = 0; i < numbers.count && search->budget-- > 0; i++)
    {
      neighbor_set const shared = touching (search->grid, link->number,
                                            link->free, numbers.cells[i]);
      /* To settle the cell alone leaves the rest for another number.  */
      if (try_link (search, debtor, numbers.cells[i], shared)
          || (certain && shared != 1 << direction
              && try_link (search, debtor, numbers.cells[i], 1 << direction)))
        return true;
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

/* Whether the steps so far have settled all the subject of LINK.  */
static bool
is_settled (struct writer const *writer, struct link const *link)
{
  struct grid const *grid = &writer->solved->view->grid;
  for (neighbor_set cells = link->subject; cells;)
    if (steps_belief (writer, neighbors_pop_cell (&cells, grid, link->number))
        == BELIEF_NONE)
      return false;
  return true;
}

/* Write the bounds that the link INDEX uses, and then itself.  Return the
   index of its step.  */
static int
write_link (struct search const *search, int index, struct writer *writer)
{
  struct link const *link = &search->links[index];
  int sources[MOST_LINKS];
  int count = 0;
  for (int i = index + 1; i < search->count; i++)
    if (search->links[i].parent == index
        && !is_settled (writer, &search->links[i]))
      sources[count++] = write_link (search, i, writer);
  struct cell_list const subject
      = list_of (search->grid, link->number, link->subject);
  return steps_add (writer, link->settles ? STEP_SETTLE : STEP_BOUND,
                    link->number, link->bound, &subject, sources, count);
}

/* Write each link that settles cells, of INDEX and those that it rests on.
   These come first, so that a bound stands next to its use.  */
static void
write_settling (struct search const *search, int index, struct writer *writer)
{
  struct link const *link = &search->links[index];
  for (int i = index + 1; i < search->count && !is_settled (writer, link); i++)
    if (search->links[i].parent == index)
      write_settling (search, i, writer);
  if (link->settles && !is_settled (writer, link))
    write_link (search, index, writer);
}

bool
chain_find (struct proof *proof, struct proof_request const *request)
{
  struct targets const *targets = request->targets;
  struct search search = { .request = request,
                           .solved = request->solved,
                           .grid = &request->solved->view->grid,
                           .cut_short = true,
                           .budget = BUDGET };
  for (search.most = 3;
       search.most <= MIN (request->most, MOST_LINKS) && search.cut_short;
       search.most++)
    {
      search.cut_short = false;
      for (idx_t i = 0; i < targets->list.length && search.budget > 0; i++)
        if (try_target (&search, targets->list.items[i]))
          {
            evidence_begin_proof (proof, request->solved, PROOF_STEPS,
                                  targets->list.items[i]);
            write_settling (&search, 0,
                            &(struct writer){ proof, request->solved, 0 });
            return true;
          }
    }
  return false;
}
