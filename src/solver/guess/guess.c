/* Choosing a guess: by perfect play where that is affordable, else a toss
   that cannot be avoided, else by looking ahead.  */

#include <config.h>

#include "solver/guess/guess.h"

#include <math.h>
#include <stdlib.h>

#include "solver/guess/endgame.h"
#include "solver/guess/lookahead.h"
#include "solver/guess/toss.h"

struct plan
{
  double endgame_layouts;
  int64_t endgame_steps, lookahead_steps;
  struct breadth breadth;
  /* How many of the guesses that look best are searched in depth.  */
  int contenders;
};

static struct plan const plans[] = {
  [EFFORT_FAST] = { 50, 100000, 8000, { 0.96, 3, 1 }, 0 },
  [EFFORT_BEST] = { 5000, 20000000, 30000000, { 0.88, 10, 5 }, 4 },
};

/* A guess's score estimates the logarithm of the chance of winning after it,
   up to a constant.  The weights are least-squares fits to the results of
   playing out each candidate in positions from expert games.  */
struct weights
{
  double relief, glance, doubt, search;
};

static struct weights const shallow_weights = { 0.68, 1.1, -0.033, 0 };
static struct weights const deep_weights = { 0.65, 0.44, -0.023, 0.52 };

/* A guess that scores this much below the best is not searched in depth.  */
#define CONTENTION 0.03

struct guesser
{
  struct odds odds;
  struct region region;
  struct endgame *endgame;
  struct lookahead look;
};

struct choice
{
  struct candidate candidate;
  double relief;
  struct prospect prospect;
  double score;
};

struct guesser *
guesser_new (void)
{
  struct guesser *guesser = xzalloc (sizeof *guesser);
  guesser->endgame = endgame_new ();
  return guesser;
}

void
guesser_free (struct guesser *guesser)
{
  free (guesser->odds.table.list.items);
  free (guesser->region.layouts.items);
  endgame_free (guesser->endgame);
  lookahead_free (&guesser->look);
  free (guesser);
}

/* CHOICE's score, without the term for the search.  */
static double
score (struct choice const *choice, struct weights const *weights)
{
  return log (choice->candidate.safety + weights->relief * choice->relief)
         + weights->glance * log (choice->prospect.safety)
         + weights->doubt * choice->prospect.doubt;
}

/* Store in CHOICES, best first, as many of FOUND as there is time to glance
   at, and return how many.  */
static int
rank_by_glance (struct guesser *guesser, struct candidates const *found,
                struct choice *choices)
{
  struct engine *engine = guesser->look.engine;
  int count = 0;
  for (; count < found->count; count++)
    {
      struct choice choice = { .candidate = found->list[count] };
      choice.relief
          = toss_relief (engine, &guesser->odds, choice.candidate.cell);
      choice.prospect = lookahead_glance (&guesser->look, &guesser->odds,
                                          choice.candidate);
      if (engine_overdue (engine))
        break;
      choice.score = score (&choice, &shallow_weights);
      int i = count;
      for (; i > 0 && choices[i - 1].score < choice.score - RISK_TOLERANCE;
           i--)
        choices[i] = choices[i - 1];
      choices[i] = choice;
    }
  return count;
}

/* Return the best of the COUNT CHOICES that there is time to search.  */
static cell_id
choose_by_search (struct guesser *guesser, struct choice const *choices,
                  int count)
{
  cell_id best = choices[0].candidate.cell;
  double best_score = -HUGE_VAL;
  for (int i = 0; i < count; i++)
    {
      double const base = score (&choices[i], &deep_weights);
      double const floor = exp ((best_score - base) / deep_weights.search);
      double const safety = lookahead_search (&guesser->look, &guesser->odds,
                                              choices[i].candidate, floor);
      if (engine_overdue (guesser->look.engine))
        break;
      if (safety > floor + RISK_TOLERANCE)
        {
          best = choices[i].candidate.cell;
          best_score = base + deep_weights.search * log (safety);
        }
    }
  return best;
}

static cell_id
choose_by_lookahead (struct guesser *guesser, struct engine *engine,
                     struct plan const *plan)
{
  struct candidates found;
  candidates_find (&found, engine, &guesser->odds, plan->breadth);
  if (found.count == 0)
    return NO_CELL;

  struct choice choices[MAX_CANDIDATES];
  guesser->look.engine = engine;
  guesser->look.root = engine->known.trail.length;
  int const count
      = found.count > 1 ? rank_by_glance (guesser, &found, choices) : 0;
  if (count == 0)
    return found.list[0].cell;

  int contenders = 1;
  while (contenders < count && contenders < plan->contenders
         && choices[contenders].score > choices[0].score - CONTENTION)
    contenders++;
  return contenders > 1 ? choose_by_search (guesser, choices, contenders)
                        : choices[0].candidate.cell;
}

cell_id
guess_choose (struct guesser *guesser, struct engine *engine,
              double const *risks, enum effort effort)
{
  struct plan const *plan = &plans[effort];
  /* The position's own steps count, as each look ahead may cost as much.  */
  engine->deadline = plan->lookahead_steps;
  if (odds_compute (engine, &guesser->odds) != TALLY_DONE)
    return NO_CELL;

  cell_id cell = NO_CELL;
  if (region_find (&guesser->region, engine, &guesser->odds,
                   plan->endgame_layouts))
    cell = endgame_search (guesser->endgame, &guesser->region,
                           &engine->known.grid, plan->endgame_steps)
               .cell;
  if (cell == NO_CELL)
    cell = toss_forced (engine, &guesser->odds, risks);
  return cell != NO_CELL ? cell : choose_by_lookahead (guesser, engine, plan);
}
