/* The chance of winning: by perfect play where the layouts are few, and else
   by playing the game out.  */

#include <config.h>

#include "player/winning.h"

#include <math.h>

#include "player/player.h"
#include "solver/guess/endgame.h"

enum
{
  EXACT_LAYOUTS = 2000,
  /* For the search of every cell together.  */
  SEARCH_STEPS = 100000000,
  /* The player's steps for each of the games that an estimate should take.
     Expert needs at most two thirds of them.  */
  GAME_STEPS = 2800,
  /* An estimate needs at least one in so many of those games.  */
  LEAST_SHARE = 4,
  /* So many games are tried first, to learn soon if that is hopeless.  */
  TRIAL_GAMES = 8
};

/* More luck than this is never taken off, whatever a few games suggest.  */
#define MAX_LUCK_WEIGHT 1.5

struct outlook
{
  struct view const *view;
  int64_t steps;

  /* If the figures are exact: the layouts won by each cell of REGION.  */
  struct endgame *endgame;
  struct region region;
  int32_t wins[MAX_REGION_CELLS];

  /* If not: the solver's guess, which is played out first, and on as many
     LAYOUTS as the budget allows.  Any other then gets the same ones.  */
  struct guess best;
  struct playout *playout;
  int layouts;
  int64_t budget;
  struct payoff *best_payoffs;
};

/* Find the exact figures of ENGINE's position, if that is affordable.  */
static void
search (struct outlook *outlook, struct engine *engine)
{
  struct region *region = &outlook->region;
  if (!region_whole (region, engine, EXACT_LAYOUTS))
    return;

  struct endgame *endgame = endgame_new ();
  int64_t steps = SEARCH_STEPS;
  endgame_search (endgame, region, &engine->known.grid, &steps);
  for (int i = 0; i < region->size && steps >= 0; i++)
    outlook->wins[i]
        = endgame_wins (endgame, region, &region->cells[i], 1, &steps);
  outlook->steps += (SEARCH_STEPS - steps) / SOLVER_STEPS_A_STEP;
  if (steps >= 0)
    outlook->endgame = endgame;
  else
    endgame_free (endgame);
}

struct outlook *
outlook_new (struct view const *view, struct solver *solver, cell_id best,
             int layouts)
{
  struct outlook *outlook = xzalloc (sizeof *outlook);
  outlook->view = view;
  outlook->best = guess_at (solver, best);
  outlook->budget = (int64_t) GAME_STEPS * layouts;
  /* Each game takes at least one look at the whole position.  */
  if (player_solving_steps (view, solver)
      <= (int64_t) LEAST_SHARE * GAME_STEPS)
    outlook->layouts = layouts;
  search (outlook, solver_engine (solver));
  return outlook;
}

void
outlook_free (struct outlook *outlook)
{
  if (outlook->endgame)
    endgame_free (outlook->endgame);
  if (outlook->playout)
    playout_free (outlook->playout);
  free (outlook->region.layouts.items);
  free (outlook->best_payoffs);
  free (outlook);
}

bool
outlook_is_exact (struct outlook const *outlook)
{
  return outlook->endgame;
}

int64_t
outlook_steps (struct outlook const *outlook)
{
  return outlook->steps;
}

static struct winning
exact_chance (struct outlook *outlook, struct guess const *guess)
{
  struct region const *region = &outlook->region;
  int64_t steps = SEARCH_STEPS;
  int32_t const wins
      = guess->count == 1
            ? outlook->wins[region_index (region, guess->cells[0])]
            : endgame_wins (outlook->endgame, region, guess->cells,
                            guess->count, &steps);
  outlook->steps += (SEARCH_STEPS - steps) / SOLVER_STEPS_A_STEP;
  return (struct winning){ steps >= 0 ? BASIS_EXACT : BASIS_NONE,
                           wins / (double) region->layouts.length, 0 };
}

/* Store in PAYOFFS up to COUNT games by GUESS, within BUDGET steps.  Return
   how many.  */
static int
play (struct outlook *outlook, struct guess const *guess, int count,
      struct payoff *payoffs, int64_t budget)
{
  int64_t left = budget;
  count = playout_run (outlook->playout, guess, count, payoffs, &left);
  outlook->steps += budget - left;
  return count;
}

/* Take the luck off what the COUNT PAYOFFS won, with the weight that leaves
   them closest together.  So a hopeless game stays at 0.  */
static void
remove_luck (struct payoff *payoffs, int count)
{
  double mean = 0;
  for (int i = 0; i < count; i++)
    mean += payoffs[i].luck / count;
  double variance = 0;
  double covariance = 0;
  for (int i = 0; i < count; i++)
    {
      variance += (payoffs[i].luck - mean) * (payoffs[i].luck - mean);
      covariance += (payoffs[i].luck - mean) * payoffs[i].won;
    }
  double const weight
      = variance > RISK_TOLERANCE
            ? fmax (0, fmin (MAX_LUCK_WEIGHT, covariance / variance))
            : 0;
  for (int i = 0; i < count; i++)
    payoffs[i].won -= weight * payoffs[i].luck;
}

/* Play out the solver's guess, and so settle the number of layouts.  */
static void
play_best (struct outlook *outlook)
{
  int const wanted = outlook->layouts;
  struct payoff *payoffs = xinmalloc (wanted, sizeof *payoffs);
  outlook->best_payoffs = payoffs;
  outlook->playout = playout_new (&playout_strategy);
  /* A longer run, which tests the usual one, then shares no layout with it. */
  playout_begin (outlook->playout, outlook->view, wanted);
  bool const hopeful
      = play (outlook, &outlook->best, TRIAL_GAMES, payoffs,
              (int64_t) 2 * TRIAL_GAMES * LEAST_SHARE * GAME_STEPS)
        == TRIAL_GAMES;
  int const played = hopeful ? play (outlook, &outlook->best, wanted, payoffs,
                                     outlook->budget)
                             : 0;
  outlook->layouts = played >= wanted / LEAST_SHARE ? played : 0;
  remove_luck (payoffs, outlook->layouts);
}

/* What the PAYOFFS of a guess with RISK come to.  */
static struct winning
sum_up (struct outlook const *outlook, struct payoff const *payoffs,
        double risk)
{
  double const count = outlook->layouts;
  double won = 0;
  double gaps = 0;
  double squares = 0;
  for (int i = 0; i < outlook->layouts; i++)
    {
      double const gap = outlook->best_payoffs[i].won - payoffs[i].won;
      won += payoffs[i].won;
      gaps += gap;
      squares += gap * gap;
    }
  return (struct winning){
    BASIS_ESTIMATE, fmax (0, fmin (1 - risk, won / count)),
    sqrt (fmax (0, squares - gaps * gaps / count) / (count * (count - 1)))
  };
}

struct winning
winning_chance (struct outlook *outlook, struct guess const *guess)
{
  if (outlook->endgame)
    return exact_chance (outlook, guess);
  if (!outlook->playout && outlook->layouts > 0)
    play_best (outlook);
  int const count = outlook->layouts;
  struct winning winning = { BASIS_NONE, 0, 0 };
  if (count == 0)
    return winning;
  if (is_same_guess (guess, &outlook->best))
    return sum_up (outlook, outlook->best_payoffs, guess->risk);

  struct payoff *payoffs = xinmalloc (count, sizeof *payoffs);
  if (play (outlook, guess, count, payoffs, 2 * outlook->budget) == count)
    {
      remove_luck (payoffs, count);
      winning = sum_up (outlook, payoffs, guess->risk);
    }
  free (payoffs);
  return winning;
}
