/* Judging a guess by what may follow it.

   For each number that the cell may show, the position that results is solved
   exactly, and the search goes on from its best few cells.  The last move's
   safety is a blend of the two safest living cells, since a second choice is
   some insurance.  */

#include <config.h>

#include "solver/guess/lookahead.h"

#include <math.h>
#include <stdlib.h>

#include "minmax.h"
#include "solver/deduce.h"

#define SECOND_WEIGHT 0.33
/* Numbers that are together less likely than this are not worth solving.  */
#define UNLIKELY 0.003
/* What is left of the worth of a guess that turns out to be dead.  */
#define DEAD_DISCOUNT 0.5

/* The choice of guesses after the first.  */
static struct breadth const later_breadth = { 0.95, 3, 1 };

/* The living cells of a position that are safest.  */
struct outlook
{
  int safe_count;
  cell_id safe; /* The first of those that are certainly safe.  */
  double best, second;
};

static void
consider (struct outlook *outlook, cell_id cell, double safety, bool safe)
{
  if (safe && outlook->safe_count++ == 0)
    outlook->safe = cell;
  outlook->second = MAX (outlook->second, MIN (outlook->best, safety));
  outlook->best = MAX (outlook->best, safety);
}

/* Add the cells that the one-clue rule found safe, up to ENOUGH.  */
static void
survey_trail (struct lookahead const *look, struct outlook *outlook,
              int enough)
{
  struct knowledge const *known = &look->engine->known;
  for (idx_t i = look->root;
       i < known->trail.length && outlook->safe_count < enough; i++)
    {
      cell_id const cell = known->trail.items[i].cell;
      if (knowledge_safe_at (known, i) != NO_CELL
          && !cell_is_dead (known, cell))
        consider (outlook, cell, 1, true);
    }
}

static void
survey_odds (struct knowledge const *known, struct odds const *odds,
             struct outlook *outlook)
{
  for (int i = 0; i < MIN (2, odds->outside); i++)
    consider (outlook, NO_CELL, 1 - odds->outside_risk,
              odds->outside_verdict == VERDICT_SAFE);
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      struct group_odds const *share = &odds->table.list.items[i];
      bool const safe = share->verdict == VERDICT_SAFE;
      for (neighbor_set cells = share->group.members;
           cells && (safe || 1 - share->risk > outlook->second);)
        {
          cell_id const cell
              = neighbors_pop_cell (&cells, &known->grid, share->group.anchor);
          if (!cell_is_dead (known, cell))
            consider (outlook, cell, 1 - share->risk, safe);
        }
    }
}

static double
blend (struct outlook const *outlook)
{
  /* With no living cell, no choice is left that could matter.  */
  if (outlook->best <= 0)
    return 1;
  double const second = outlook->second > 0 ? outlook->second : outlook->best;
  return outlook->best + SECOND_WEIGHT * (second - outlook->best);
}

static double
doubt_of (struct odds const *odds)
{
  double doubt = odds->outside * odds->outside_risk * (1 - odds->outside_risk);
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      struct group_odds const *share = &odds->table.list.items[i];
      doubt += share->group.size * share->risk * (1 - share->risk);
    }
  return doubt;
}

static double move_worth (struct lookahead *look, struct odds const *odds,
                          struct candidate candidate, int depth, double floor,
                          double *doubt);

/* Solve the engine's position into *ODDS, with its shares at least if WHOLE.
   Return the safety of the next DEPTH moves, or -1 if it cannot arise.  */
static double
position_worth (struct lookahead *look, struct odds *odds, int depth,
                bool whole)
{
  struct engine *engine = look->engine;
  struct outlook outlook = { 0 };
  int const enough = depth + 1;
  if (deduce_singles (&engine->known) != NO_CELL)
    return -1;
  survey_trail (look, &outlook, enough);
  if (outlook.safe_count >= enough && !whole)
    return odds_count (engine, odds) == TALLY_DONE ? 1 : -1;

  if (odds_compute (engine, odds) != TALLY_DONE)
    return -1;
  survey_odds (&engine->known, odds, &outlook);
  if (depth == 1 || outlook.safe_count >= enough || outlook.best <= 0)
    return blend (&outlook);
  if (outlook.safe_count > 0)
    return outlook.safe == NO_CELL
               ? 1
               : move_worth (look, odds, (struct candidate){ outlook.safe, 1 },
                             depth - 1, 0, NULL);

  struct candidates next;
  double best = 0;
  candidates_find (&next, engine, odds, later_breadth);
  for (int i = 0; i < next.count; i++)
    best = fmax (best,
                 move_worth (look, odds, next.list[i], depth - 1, best, NULL));
  return best;
}

/* Return the safety of CANDIDATE and of DEPTH moves after it, or a bound of
   at most FLOOR.  Set *DOUBT, unless null, as a prospect has it.  */
static double
move_worth (struct lookahead *look, struct odds const *odds,
            struct candidate candidate, int depth, double floor, double *doubt)
{
  struct knowledge *known = &look->engine->known;
  struct odds *then = &look->odds[depth - 1];
  idx_t const before = known->trail.length;
  if (candidate.safety <= floor)
    return candidate.safety;
  if (known->facts[candidate.cell].state == STATE_UNKNOWN)
    knowledge_settle (known, candidate.cell, STATE_SAFE);
  deduce_singles (known);

  idx_t const mark = known->trail.length;
  int const fewest
      = neighbors_size (knowledge_around (known, candidate.cell, STATE_MINE));
  int const most = fewest
                   + neighbors_size (knowledge_around (known, candidate.cell,
                                                       STATE_UNKNOWN));
  double bound = candidate.safety;
  double seen = 0;
  for (int number = fewest;
       number <= most && seen < candidate.safety * (1 - UNLIKELY)
       && bound > floor && !engine_overdue (look->engine);
       number++)
    {
      knowledge_add_clue (known, candidate.cell, number);
      double const worth = position_worth (look, then, depth, doubt);
      knowledge_undo (known, mark);
      if (worth < 0)
        continue;

      double const chance = exp (then->log_layouts - odds->log_layouts);
      bool const dead
          = candidate.safety < 1 && chance > candidate.safety - RISK_TOLERANCE;
      bound -= chance * (1 - worth * (dead ? DEAD_DISCOUNT : 1));
      seen += chance;
      if (doubt)
        *doubt += (doubt_of (then) - *doubt) * chance / seen;
    }
  knowledge_undo (known, before);
  return bound;
}

struct prospect
lookahead_glance (struct lookahead *look, struct odds const *odds,
                  struct candidate candidate)
{
  struct prospect prospect = { 0 };
  prospect.safety = move_worth (look, odds, candidate, 1, 0, &prospect.doubt)
                    / candidate.safety;
  return prospect;
}

double
lookahead_search (struct lookahead *look, struct odds const *odds,
                  struct candidate candidate, double floor)
{
  return move_worth (look, odds, candidate, MAX_DEPTH,
                     floor * candidate.safety, NULL)
         / candidate.safety;
}

void
lookahead_free (struct lookahead *look)
{
  for (int i = 0; i < MAX_DEPTH; i++)
    free (look->odds[i].table.list.items);
}
