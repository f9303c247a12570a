/* Finding few numbers that prove a cell together.

   Start from all that may matter, and drop each in turn, the farthest first,
   if the others still leave no layout in which the cell is otherwise.  The
   solver's own counting answers that question.  */

#include <config.h>

#include "solver/proof/search.h"

#include <stdlib.h>

#include "solver/deduce.h"
#include "solver/odds.h"

enum
{
  MAX_NEARBY = 48,
  MAX_CANDIDATES = 160,
  TARGETS_TRIED = 6,
  /* In the steps of the frontier.  */
  BUDGET = 30000000
};

struct trial
{
  struct solved const *solved;
  bool with_total;
  struct engine engine; /* Knows the open and the given cells, but no clue.  */
  int64_t budget;
  cell_id target;
  int count;
  cell_id numbers[MAX_CANDIDATES];
};

/* Teach the engine all of TRIAL's numbers but the one at SKIP, and the
   opposite of the truth about the target.  Return whether that shows no
   contradiction at first sight.  */
static bool
suppose (struct trial *trial, int skip)
{
  struct knowledge *known = &trial->engine.known;
  frontier_forget (&trial->engine.frontier, &known->grid);
  for (int i = 0; i < trial->count; i++)
    if (i != skip)
      knowledge_add_clue (known, trial->numbers[i],
                          trial->solved->view->faces[trial->numbers[i]]);
  knowledge_settle (known, trial->target,
                    solver_chance (trial->solved->solver, trial->target).mine
                        ? STATE_SAFE
                        : STATE_MINE);
  return deduce_singles (known) == NO_CELL;
}

static bool
proves (struct trial *trial, int skip)
{
  struct engine *engine = &trial->engine;
  idx_t const mark = engine->known.trail.length;
  struct odds odds = { 0 };
  if (trial->budget <= 0)
    return false;
  bool const proved
      = !suppose (trial, skip)
        || (trial->with_total
                ? odds_count (engine, &odds)
                : frontier_split (&engine->frontier, &engine->known))
               == TALLY_IMPOSSIBLE;
  trial->budget
      -= engine->frontier.steps + grid_extent (&engine->known.grid) / 32;
  knowledge_undo (&engine->known, mark);
  return proved;
}

static void
add_numbers_around (struct trial *trial, cell_id cell, int limit)
{
  struct view const *view = trial->solved->view;
  for (int i = 0; i < NEIGHBORS && trial->count < limit; i++)
    {
      cell_id const number = cell + view->grid.step[i];
      if (face_is_open (view->faces[number])
          && !cells_include (trial->numbers, trial->count, number))
        trial->numbers[trial->count++] = number;
    }
}

/* List the numbers that may matter, breadth first from the target.  */
static void
list_candidates (struct trial *trial)
{
  struct grid const *grid = &trial->solved->view->grid;
  int const limit = trial->with_total ? MAX_CANDIDATES : MAX_NEARBY;
  trial->count = 0;
  add_numbers_around (trial, trial->target, limit);
  for (int head = 0; head < trial->count; head++)
    for (int i = 0; i < NEIGHBORS; i++)
      if (evidence_in_play (trial->solved,
                            trial->numbers[head] + grid->step[i]))
        add_numbers_around (trial, trial->numbers[head] + grid->step[i],
                            limit);
  for (cell_id cell = 0;
       trial->with_total && trial->count < limit && cell < grid_extent (grid);
       cell++)
    if (evidence_in_play (trial->solved, cell))
      add_numbers_around (trial, cell, limit);
}

static void
drop_needless (struct trial *trial)
{
  for (int i = trial->count - 1; i >= 0; i--)
    if (proves (trial, i))
      {
        trial->count--;
        memmove (&trial->numbers[i], &trial->numbers[i + 1],
                 (trial->count - i) * sizeof *trial->numbers);
      }
}

static void
prepare (struct trial *trial)
{
  struct view const *view = trial->solved->view;
  struct knowledge *known = &trial->engine.known;
  engine_init (&trial->engine);
  knowledge_reset (known, &view->grid,
                   trial->with_total ? view->mines : grid_area (&view->grid));
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_open (view->faces[cell]))
      knowledge_settle (known, cell, STATE_SAFE);
    else if (status_of (trial->solved, cell) == STATUS_GIVEN)
      knowledge_settle (known, cell, STATE_MINE);
  deduce_singles (known);
}

/* Store in *PROOF what TRIAL has come to.  */
static void
write_proof (struct proof *proof, struct trial *trial)
{
  qsort (trial->numbers, trial->count, sizeof *trial->numbers,
         grid_compare_cells);
  evidence_begin_proof (proof, trial->solved,
                        trial->count ? PROOF_SUPPOSITION : PROOF_PACKING,
                        trial->target);
  proof->pattern = PATTERN_CASES;
  for (int i = 0; i < trial->count; i++)
    evidence_cite (proof, trial->solved, trial->numbers[i]);
  if (trial->with_total)
    evidence_cite_total (proof, trial->solved);
  if (proof->kind == PROOF_SUPPOSITION)
    refute_opposite (proof, trial->solved);
}

/* How hard PROOF is to read.  One that is not followed through is the worst.
 */
static int
burden (struct proof const *proof)
{
  bool const asserted
      = proof->kind == PROOF_SUPPOSITION && proof->step_count == 0;
  return proof->number_count
         + (asserted ? MAX_PROOF_STEPS + MAX_PROOF_NUMBERS
                     : proof->step_count);
}

static bool
find (struct proof *proof, struct proof_request const *request,
      bool with_total)
{
  struct targets const *targets = request->targets;
  struct trial trial = { .solved = request->solved,
                         .with_total = with_total,
                         .budget = BUDGET };
  bool found = false;
  prepare (&trial);
  for (idx_t t = 0, tried = 0;
       t < targets->list.length && tried < TARGETS_TRIED && trial.budget > 0;
       t++)
    {
      trial.target = targets->list.items[t];
      list_candidates (&trial);
      if (!proves (&trial, -1))
        continue;
      tried++;
      drop_needless (&trial);
      if (trial.count > MAX_PROOF_NUMBERS)
        continue;

      struct proof candidate;
      write_proof (&candidate, &trial);
      if (!found || burden (&candidate) < burden (proof))
        *proof = candidate;
      found = true;
    }
  engine_free (&trial.engine);
  return found;
}

bool
cases_find (struct proof *proof, struct proof_request const *request)
{
  return find (proof, request, false);
}

bool
cases_find_with_total (struct proof *proof,
                       struct proof_request const *request)
{
  struct solved const *solved = request->solved;
  return solved->view->mines != NO_TOTAL
         && ((status_of (solved, request->targets->list.items[0])
                  == STATUS_SAFE
              && packing_find (proof, solved, request->targets,
                               MAX_PROOF_NUMBERS))
             || find (proof, request, true));
}

bool
cases_numbers_suffice (struct solved const *solved, cell_id cell)
{
  struct trial trial = { .solved = solved, .budget = BUDGET, .target = cell };
  prepare (&trial);
  list_candidates (&trial);
  bool const proved = proves (&trial, -1);
  engine_free (&trial.engine);
  return proved;
}

void
cases_keep_settled (struct proof const *proof, struct solved const *solved,
                    struct targets *cells)
{
  struct trial trial = { .solved = solved,
                         .with_total = true,
                         .budget = BUDGET,
                         .count = proof->number_count };
  idx_t const count = cells->list.length;
  cells->list.length = 0;
  memcpy (trial.numbers, proof->numbers, sizeof proof->numbers);
  prepare (&trial);
  for (idx_t i = 0; i < count; i++)
    {
      trial.target = cells->list.items[i];
      if (proves (&trial, -1))
        cells->list.items[cells->list.length++] = trial.target;
    }
  engine_free (&trial.engine);
}
