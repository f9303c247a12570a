/* Finding the traits of a guess, and of the moves that may follow it.

   For each number that a cell may show, the position that results is solved
   exactly.  The next move there is a free cell, or else the guess that scores
   best by its own traits.  So the tree branches on what is shown, but follows
   a single choice.  */

#include <config.h>

#include "solver/guess/lookahead.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "board/rng.h"
#include "solver/deduce.h"
#include "solver/guess/describe.h"
#include "solver/guess/toss.h"

enum
{
  MEASURED_MOVES = 1 << 11
};

struct measured_move
{
  uint64_t key, generation;
  struct traits traits;
};

/* A walk through the numbers that a cell may show.  */
struct showing
{
  struct candidate move;
  double log_layouts;   /* Before the move.  */
  idx_t before, opened; /* The trail's length then, and with the cell safe.  */
  int fewest, most, number;
  /* Given that the cell is safe: the chance of NUMBER, of all so far, and the
     sum at which to stop.  */
  double chance, seen, enough;
};

/* Begin with MOVE, in KNOWN's position, which has ODDS.  Numbers that are
   together less likely than IGNORED may be left out.  */
static struct showing
showing_begin (struct knowledge *known, struct odds const *odds,
               struct candidate move, double ignored)
{
  struct showing showing
      = { .move = move,
          .log_layouts = odds->log_layouts,
          .before = known->trail.length,
          .enough = fmax (0.5, 1 - ignored) - RISK_TOLERANCE };
  if (known->facts[move.cell].state == STATE_UNKNOWN)
    knowledge_settle (known, move.cell, STATE_SAFE);
  deduce_singles (known);
  showing.opened = known->trail.length;
  showing.fewest
      = neighbors_size (knowledge_around (known, move.cell, STATE_MINE));
  showing.most
      = showing.fewest
        + neighbors_size (knowledge_around (known, move.cell, STATE_UNKNOWN));
  showing.number = showing.fewest - 1;
  return showing;
}

/* Show the next possible number, and solve that position into *THEN.  If there
   is none, go back to before the move and return false.  */
static bool
showing_next (struct showing *showing, struct engine *engine,
              struct odds *then)
{
  while (showing->number++ < showing->most && showing->seen < showing->enough
         && !engine_overdue (engine))
    {
      knowledge_undo (&engine->known, showing->opened);
      knowledge_add_clue (&engine->known, showing->move.cell, showing->number);
      if (odds_compute (engine, then) == TALLY_DONE)
        {
          showing->chance = exp (then->log_layouts - showing->log_layouts)
                            / showing->move.safety;
          showing->seen += showing->chance;
          return true;
        }
    }
  knowledge_undo (&engine->known, showing->before);
  return false;
}

static void
add_context (struct lookahead const *look, struct traits *traits)
{
  double *of = traits->of;
  of[TRAIT_PRESSING_DOUBT] = look->least_risk * of[TRAIT_DOUBT];
  of[TRAIT_EARLY_PROMISE] = look->earliness * of[TRAIT_PROMISE];
}

/* The traits of MOVE, in a position that has ODDS and arises by CHANCE.  */
static struct traits
measure_move (struct lookahead *look, struct odds const *odds,
              struct candidate move, double chance)
{
  struct engine *engine = look->engine;
  struct odds *then = &look->later[0];
  struct traits sum = { { 0 } };
  struct showing showing = showing_begin (&look->engine->known, odds, move,
                                          look->strategy->unlikely / chance);
  while (showing_next (&showing, engine, then))
    {
      double const weight = showing.chance;
      struct best_moves const best_moves
          = best_moves_find (&engine->known, look->root, then);
      describe_position (&sum, weight, engine, then, &best_moves,
                         look->open.items);
      sum.of[TRAIT_LOWEST] += weight * (showing.number == showing.fewest);
      sum.of[TRAIT_ENTROPY] -= weight > 0 ? weight * log (weight) : 0;
      sum.of[TRAIT_DEAD] += weight > 1 - RISK_TOLERANCE;
    }

  struct traits traits = { { 0 } };
  if (showing.seen > 0)
    traits_add (&traits, &sum, 1 / showing.seen);
  add_context (look, &traits);
  describe_cell (&traits, &engine->known, move.cell);
  if (move.safety < 1)
    {
      traits.of[TRAIT_SAFETY] = log (move.safety);
      traits.of[TRAIT_RELIEF]
          = log (1 + toss_relief (engine, odds, move.cell) / move.safety);
    }
  return traits;
}

/* As measure_move, but once only.  A deeper look meets the moves of a shallow
   one again, and two cells opened in either order give the same position.  */
static struct traits
recall_move (struct lookahead *look, struct odds const *odds,
             struct candidate move, double chance)
{
  struct knowledge const *known = &look->engine->known;
  uint64_t key = rng_mix (move.cell);
  for (idx_t i = look->root; i < known->trail.length; i++)
    if (known->trail.items[i].is_number)
      {
        cell_id const cell = known->trail.items[i].cell;
        int const number
            = known->facts[cell].need
              + neighbors_size (knowledge_around (known, cell, STATE_MINE));
        key += rng_mix ((uint64_t) cell << 32 | number);
      }

  struct measured_move *entry = &look->measured[key % MEASURED_MOVES];
  if (entry->generation != look->generation || entry->key != key)
    *entry = (struct measured_move){ key, look->generation,
                                     measure_move (look, odds, move, chance) };
  return entry->traits;
}

/* Return the next move in the position just solved, which has ODDS and arises
   by CHANCE, and set its *TRAITS.  Its cell is NO_CELL if none is living.  */
static struct candidate
next_move (struct lookahead *look, struct odds const *odds, double chance,
           struct traits *traits)
{
  struct best_moves const best_moves
      = best_moves_find (&look->engine->known, look->root, odds);
  struct candidates found;
  found.count = 1;
  found.list[0] = (struct candidate){
    best_moves_choose_free (&best_moves, &look->engine->known), 1
  };
  if (found.list[0].cell == NO_CELL)
    candidates_find (&found, look->engine, odds,
                     look->strategy->later_breadth);

  struct candidate best = { NO_CELL, 1 };
  double best_score = -HUGE_VAL;
  *traits = (struct traits){ { 0 } };
  if (found.count == 0)
    {
      describe_position (traits, 1, look->engine, odds, &best_moves,
                         look->open.items);
      add_context (look, traits);
    }
  for (int i = 0; i < found.count; i++)
    {
      struct traits const these
          = recall_move (look, odds, found.list[i], chance);
      double const score
          = traits_score (&these, look->strategy->weights->at[0], 1);
      if (score > best_score + RISK_TOLERANCE)
        {
          best = found.list[i];
          best_score = score;
          *traits = these;
        }
    }
  return best;
}

/* Sums over all the ways in which a later move may come about.  */
struct layer_sums
{
  double reached, survived;
  struct traits traits; /* Weighted by survival.  */
};

/* Add to SUMS the DEPTH moves after MOVE, which is survived by CHANCE.  */
static void
follow (struct lookahead *look, struct odds const *odds, struct candidate move,
        double chance, int depth, struct layer_sums *sums)
{
  struct odds *then = &look->later[depth];
  struct showing showing = showing_begin (&look->engine->known, odds, move,
                                          look->strategy->unlikely / chance);
  while (showing_next (&showing, look->engine, then))
    {
      double const reached = chance * showing.chance;
      if (!(reached > 0))
        continue;
      struct traits traits;
      struct candidate const next = next_move (look, then, reached, &traits);
      double const survived = reached * next.safety;
      for (int i = 0; i < (next.cell == NO_CELL ? depth : 1); i++)
        {
          sums[i].reached += reached;
          sums[i].survived += survived;
          traits_add (&sums[i].traits, &traits, survived);
        }
      if (depth > 1 && next.cell != NO_CELL)
        follow (look, then, next, survived, depth - 1, sums + 1);
    }
}

void
lookahead_begin (struct lookahead *look, struct engine *engine,
                 struct odds const *odds, struct strategy const *strategy)
{
  if (!look->measured)
    look->measured = xcalloc (MEASURED_MOVES, sizeof *look->measured);
  look->generation++;
  look->engine = engine;
  look->strategy = strategy;
  look->odds = odds;
  look->root = engine->known.trail.length;
  look->least_risk = best_moves_find (&engine->known, look->root, odds).risk;
  look->earliness = engine->known.unknown / (engine->known.unknown + 100.0);
  VECTOR_RESERVE (look->open, grid_extent (&engine->known.grid));
}

void
lookahead_measure (struct lookahead *look, struct candidate guess, int depth,
                   struct traits *moves)
{
  assert (0 < depth && depth <= MAX_DEPTH);
  moves[0] = recall_move (look, look->odds, guess, 1);
  if (depth == 1)
    return;

  struct layer_sums sums[MAX_DEPTH - 1] = { { 0 } };
  follow (look, look->odds, guess, 1, depth - 1, sums);
  for (int i = 1; i < depth; i++)
    {
      struct layer_sums const *sum = &sums[i - 1];
      moves[i] = (struct traits){ { 0 } };
      if (sum->survived > 0)
        {
          traits_add (&moves[i], &sum->traits, 1 / sum->survived);
          moves[i].of[TRAIT_SAFETY] = log (sum->survived / sum->reached);
        }
    }
  assert (look->engine->known.trail.length == look->root);
}

bool
lookahead_prospect (struct engine *engine, cell_id cell, double risk,
                    struct prospect *prospect)
{
  struct odds odds = { 0 };
  struct knowledge *known = &engine->known;
  if (engine_overdue (engine) || odds_count (engine, &odds) != TALLY_DONE)
    return false;

  /* Even the least likely number counts.  */
  struct showing showing
      = showing_begin (known, &odds, (struct candidate){ cell, 1 - risk }, -1);
  *prospect = (struct prospect){ 0 };
  for (int numbers = 0; showing_next (&showing, engine, &odds); numbers++)
    {
      prospect->dead = numbers == 0;
      prospect->number = showing.number;
      odds_settle (&odds, known);
      if (known->unknown == 0
          || knowledge_next_safe (known, &(idx_t){ showing.before })
                 != NO_CELL)
        prospect->progress += showing.chance * (1 - risk);
    }
  free (odds.table.list.items);
  return !engine_overdue (engine);
}

void
lookahead_free (struct lookahead *look)
{
  for (int i = 0; i < MAX_DEPTH; i++)
    free (look->later[i].table.list.items);
  free (look->measured);
  free (look->open.items);
}
