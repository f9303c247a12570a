/* Following a supposition to where it breaks.

   Settle what one or two numbers show until a number, or the total, cannot be
   met.  Then go back over those moves, and keep only the ones that the break
   rests on.  Where nothing more follows, suppose one thing more and refute
   that, which settles its cell the other way.  */

#include <config.h>

#include "solver/proof/search.h"

#include "solver/proof/clues.h"

enum
{
  MAX_DEPTH = 5,
  /* The moves that one refutation may make, those only tried included.  */
  BUDGET = 20000
};

/* One step of a proof, or two if it has a helper.  */
struct move
{
  enum step_kind kind;
  bool mines; /* As in a deduction; for a break, whether it has too few.  */
  struct clue const *clue, *helper;
  int cell;        /* What is supposed or concluded.  */
  clue_set summed; /* For STEP_MISCOUNT.  */
};

struct script
{
  int count, steps;
  struct move moves[MAX_PROOF_STEPS];
};

struct refuter
{
  struct clues clues;
  bool with_total;
  int32_t mines, cells; /* In play on the whole board.  */
  int32_t budget;
};

/* A flag for each cell of the clues.  */
struct marks
{
  bool on[MAX_PROOF_CELLS];
};

static enum belief
belief_of (bool mine)
{
  return mine ? BELIEF_MINE : BELIEF_SAFE;
}

static bool
is_own (int cell, struct clue const *other)
{
  return !other || !clue_has (other, cell);
}

/* Make *MOVE what its clue and helper show, or return false if nothing.  */
static bool
examine (struct beliefs const *beliefs, struct move *move)
{
  struct clue const *clue = move->clue;
  struct balance const own = clue_balance (clue, beliefs);
  struct balance other = { 0, 0 };
  int shared = 0;
  if (move->helper)
    {
      for (int i = 0; i < clue->count; i++)
        shared += beliefs->of[clue->cells[i]] == BELIEF_NONE
                  && clue_has (move->helper, clue->cells[i]);
      if (shared == 0)
        return false;
      other = clue_balance (move->helper, beliefs);
    }
  int const room = own.room - shared;
  int const fewest = own.need - other.need;
  int const most = fewest + other.room - shared;
  move->kind = fewest > room || most < 0 ? STEP_BREAK : STEP_SETTLE;
  move->mines = move->kind == STEP_BREAK ? fewest > room : most > 0;
  return move->kind == STEP_BREAK
         || (room > 0 && (fewest == room || most == 0));
}

/* Find a move of KIND by one clue, or by two if PAIRED.  */
static bool
find_deduction (struct clues const *clues, struct beliefs const *beliefs,
                enum step_kind kind, bool paired, struct move *move)
{
  for (int n = 0; n < clues->count; n++)
    for (int h = 0; h < (paired ? clues->count : 1); h++)
      {
        *move = (struct move){ .clue = &clues->list[n],
                               .helper = paired ? &clues->list[h] : NULL };
        if (examine (beliefs, move) && move->kind == kind)
          return true;
      }
  return false;
}

static bool
find_miscount (struct refuter const *refuter, struct beliefs const *beliefs,
               struct move *move)
{
  for (int too_few = false; refuter->with_total && too_few <= true; too_few++)
    {
      /* Too few mines are too many safe cells.  */
      enum belief const kind = belief_of (!too_few);
      int32_t spare
          = too_few ? refuter->cells - refuter->mines : refuter->mines;
      for (int i = 0; i < refuter->clues.cell_count; i++)
        spare -= beliefs->of[i] == kind;
      *move = (struct move){ .kind = STEP_MISCOUNT, .mines = too_few };
      if (disjoint_find (&refuter->clues, beliefs, kind, spare + 1,
                         &move->summed))
        return true;
    }
  return false;
}

/* Find the next move: one that ends the supposition, or else the simplest. */
static bool
find_move (struct refuter *refuter, struct beliefs const *beliefs,
           struct move *move)
{
  struct clues const *clues = &refuter->clues;
  return refuter->budget-- > 0
         && (find_deduction (clues, beliefs, STEP_BREAK, false, move)
             || find_miscount (refuter, beliefs, move)
             || find_deduction (clues, beliefs, STEP_SETTLE, false, move)
             || find_deduction (clues, beliefs, STEP_BREAK, true, move)
             || find_deduction (clues, beliefs, STEP_SETTLE, true, move));
}

/* Mark in USED the cells of CLUE, but not of OTHER, that are as KIND says.  */
static void
mark_own (struct marks *used, struct beliefs const *beliefs,
          struct clue const *clue, struct clue const *other, enum belief kind)
{
  for (int i = 0; clue && i < clue->count; i++)
    if (beliefs->of[clue->cells[i]] == kind && is_own (clue->cells[i], other))
      used->on[clue->cells[i]] = true;
}

/* Mark in USED the settled cells that MOVE rests on.  */
static void
mark_grounds (struct marks *used, struct clues const *clues,
              struct beliefs const *beliefs, struct move const *move)
{
  mark_own (used, beliefs, move->clue, move->helper, belief_of (!move->mines));
  mark_own (used, beliefs, move->helper, move->clue, belief_of (move->mines));
  for (int i = 0; move->kind == STEP_MISCOUNT && i < clues->cell_count; i++)
    {
      int touching = 0;
      for (clue_set rest = move->summed; rest; rest &= rest - 1)
        touching += clue_has (&clues->list[lowest_bit (rest)], i);
      used->on[i]
          |= touching > 1
             || (touching == 0 && beliefs->of[i] == belief_of (!move->mines));
    }
}

static bool
script_add (struct script *script, struct move move)
{
  script->steps += move.helper ? 2 : 1;
  if (script->steps > MAX_PROOF_STEPS)
    return false;
  script->moves[script->count++] = move;
  return true;
}

static bool
script_join (struct script *script, struct script const *more)
{
  bool fits = true;
  for (int i = 0; fits && i < more->count; i++)
    fits = script_add (script, more->moves[i]);
  return fits;
}

static bool branch (struct refuter *refuter, struct beliefs const *beliefs,
                    int depth, struct script *script, struct marks *used);

/* Store in *SCRIPT how BELIEFS break, with at most DEPTH more suppositions at
   a time, and mark the cells that this rests on in USED.  Or return false, and
   leave in BELIEFS what follows from them.  */
static bool
refute (struct refuter *refuter, struct beliefs *beliefs, int depth,
        struct script *script, struct marks *used)
{
  struct beliefs const before = *beliefs;
  struct move move;
  script->count = script->steps = 0;
  if (!find_move (refuter, beliefs, &move))
    return depth > 0 && branch (refuter, beliefs, depth, script, used);
  if (move.kind != STEP_SETTLE)
    {
      mark_grounds (used, &refuter->clues, beliefs, &move);
      return script_add (script, move);
    }

  for (int i = 0; i < move.clue->count; i++)
    if (beliefs->of[move.clue->cells[i]] == BELIEF_NONE
        && is_own (move.clue->cells[i], move.helper))
      beliefs->of[move.clue->cells[i]] = belief_of (move.mines);
  struct beliefs const after = *beliefs;
  if (!refute (refuter, beliefs, depth, script, used))
    return false;

  bool needed = false;
  for (int i = 0; i < refuter->clues.cell_count; i++)
    needed |= used->on[i] && before.of[i] != after.of[i];
  if (!needed)
    return true;
  mark_grounds (used, &refuter->clues, &before, &move);
  if (!script_add (script, move))
    return false;
  memmove (script->moves + 1, script->moves,
           (script->count - 1) * sizeof move);
  script->moves[0] = move;
  return true;
}

/* About how many steps it takes to refute that CELL is a MINE, or safe.  */
static int
cost_of (struct refuter *refuter, struct beliefs beliefs, int cell, bool mine)
{
  struct script script;
  beliefs.of[cell] = belief_of (mine);
  if (refute (refuter, &beliefs, 0, &script, &(struct marks){ 0 }))
    return script.steps;
  int cost = MAX_PROOF_STEPS;
  for (int i = 0; i < refuter->clues.cell_count; i++)
    cost += beliefs.of[i] == BELIEF_NONE;
  return cost;
}

/* Like refute, where nothing follows from BELIEFS at once.  */
static bool
branch (struct refuter *refuter, struct beliefs const *beliefs, int depth,
        struct script *script, struct marks *used)
{
  struct move best = { .kind = STEP_SUPPOSE, .cell = -1 };
  int least = 0;
  for (int i = 0; i < refuter->clues.cell_count && refuter->budget > 0; i++)
    if (beliefs->of[i] == BELIEF_NONE)
      {
        int const as_mine = cost_of (refuter, *beliefs, i, true);
        int const as_safe = cost_of (refuter, *beliefs, i, false);
        if (best.cell < 0 || as_mine + as_safe < least)
          {
            best.cell = i;
            best.mines = as_mine <= as_safe;
            least = as_mine + as_safe;
          }
      }
  if (best.cell < 0 || refuter->budget <= 0)
    return false;

  for (int side = 0; side < 2; side++)
    {
      struct beliefs supposed = *beliefs;
      struct marks grounds = { 0 };
      struct script part;
      supposed.of[best.cell] = belief_of (best.mines);
      if (!refute (refuter, &supposed, depth - 1, &part, &grounds)
          || !script_add (script, best) || !script_join (script, &part))
        return false;
      for (int i = 0; i < refuter->clues.cell_count; i++)
        used->on[i] |= grounds.on[i];
      best.kind = STEP_CONCLUDE;
      best.mines = !best.mines;
    }
  return true;
}

static void
write_miscount (struct writer *writer, struct refuter const *refuter,
                struct move const *move)
{
  struct clues const *clues = &refuter->clues;
  struct grid const *grid = &writer->solved->view->grid;
  struct miscount count = { 0 };
  struct beliefs beliefs;
  for (int i = 0; i < clues->cell_count; i++)
    beliefs.of[i] = steps_belief (writer, clues->cells[i]);
  for (clue_set rest = move->summed; rest; rest &= rest - 1)
    {
      struct clue const *clue = &clues->list[lowest_bit (rest)];
      count.numbers[count.number_count] = clue->number;
      count.needs[count.number_count++]
          = (int8_t) clue_balance (clue, &beliefs).need;
    }
  for (cell_id cell = 0; move->mines && cell < grid_extent (grid); cell++)
    {
      bool untouched = evidence_in_play (writer->solved, cell)
                       && steps_belief (writer, cell) == BELIEF_NONE;
      for (int i = 0; untouched && i < count.number_count; i++)
        untouched = !grid_adjacent (grid, count.numbers[i], cell);
      if (untouched && count.untouched++ < FEW_UNTOUCHED)
        count.others[count.untouched - 1] = cell;
    }
  steps_assume (writer, STEP_MISCOUNT, NO_CELL, move->mines);
  writer->proof->steps[writer->proof->step_count - 1].count = count;
}

static void
write_move (struct writer *writer, struct refuter const *refuter,
            struct move const *move)
{
  writer->depth
      += (move->kind == STEP_SUPPOSE) - (move->kind == STEP_CONCLUDE);
  if (move->kind == STEP_MISCOUNT)
    write_miscount (writer, refuter, move);
  else if (move->clue)
    steps_deduce (
        writer, move->kind,
        (struct deduction){ move->clue->number,
                            move->helper ? move->helper->number : NO_CELL,
                            move->mines });
  else
    steps_assume (writer, move->kind, refuter->clues.cells[move->cell],
                  move->mines);
}

void
refute_opposite (struct proof *proof, struct solved const *solved)
{
  struct view const *view = solved->view;
  struct refuter refuter = { .with_total = proof->pattern == PATTERN_COUNT,
                             .mines = proof_mines_left (proof, view),
                             .budget = BUDGET };
  clues_collect (&refuter.clues, solved, proof);
  for (cell_id cell = 0;
       refuter.with_total && cell < grid_extent (&view->grid); cell++)
    refuter.cells += evidence_in_play (solved, cell);

  struct beliefs beliefs = { { belief_of (!proof->mine) } };
  struct script script;
  if (!refute (&refuter, &beliefs, MAX_DEPTH, &script, &(struct marks){ 0 })
      || script.steps == MAX_PROOF_STEPS)
    return;
  struct writer writer = { proof, solved, 0 };
  write_move (&writer, &refuter,
              &(struct move){ .kind = STEP_SUPPOSE, .mines = !proof->mine });
  for (int i = 0; i < script.count; i++)
    write_move (&writer, &refuter, &script.moves[i]);
}
