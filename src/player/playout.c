/* Playing a game out from a guess.

   Wherever logic runs out, the game comes to a stop.  Many games come to the
   same stops, so what was decided at each is remembered.  So is the payoff,
   for another guess that gets there on the same layout.  */

#include <config.h>

#include "player/playout.h"

#include "player/player.h"
#include "solver/deduce.h"
#include "solver/guess/guess.h"
#include "solver/random-layout.h"

enum
{
  MEMORY_SIZE = 1 << 12
};

/* What the strategy does in the position with KEY.  */
struct decision
{
  uint64_t key;
  struct candidate guess;
  double win_chance; /* If not 0, the game need not go on.  */
};

/* What came of the position and the layout that make KEY.  */
struct sequel
{
  uint64_t key;
  struct payoff payoff;
};

struct playout
{
  struct engine start; /* The position that the layouts are drawn for.  */
  uint64_t seed;
  struct layout layout;
  uint64_t layout_key;
  struct player player;
  int64_t deadline; /* For its steps.  */
  struct decision decisions[MEMORY_SIZE];
  struct sequel sequels[MEMORY_SIZE];
};

struct playout *
playout_new (struct strategy const *strategy)
{
  struct playout *playout = xzalloc (sizeof *playout);
  engine_init (&playout->start);
  playout->player.solver = solver_new ();
  playout->player.hurries = true;
  guesser_follow (solver_guesser (playout->player.solver), strategy);
  return playout;
}

void
playout_free (struct playout *playout)
{
  engine_free (&playout->start);
  layout_free (&playout->layout);
  player_free (&playout->player);
  free (playout);
}

void
playout_begin (struct playout *playout, struct view const *view, uint64_t seed)
{
  struct player *player = &playout->player;
  layout_free (&playout->layout);
  playout->layout = layout_make (&view->grid);
  player_resume (player, &playout->layout, view);
  solver_solve (player->solver, view);
  solver_teach (player->solver, &player->known);
  player_play (player, BY_TWO_NUMBERS);
  playout->seed = seed + player_key (player);
  engine_load (&playout->start, view);
  knowledge_copy (&playout->start.known, &player->known);
  frontier_split (&playout->start.frontier, &playout->start.known);
}

/* A rough chance of winning once the next guess is survived.  Any value would
   be fair; the closer it is, the more luck it accounts for.  */
static double
stake (struct knowledge const *known)
{
  return 0.8 - 0.34 * known->unknown / grid_area (&known->grid);
}

static struct payoff play_on (struct playout *playout);

/* Open the COUNT CELLS, which have RISK, and play on.  */
static struct payoff
play_guess (struct playout *playout, cell_id const *cells, int count,
            double risk)
{
  struct knowledge *known = &playout->player.known;
  double const at_stake = stake (known);
  for (int i = 0; i < count; i++)
    if (layout_has_mine (&playout->layout, cells[i]))
      return (struct payoff){ 0, (risk - 1) * at_stake };
  for (int i = 0; i < count; i++)
    knowledge_settle (known, cells[i], STATE_SAFE);
  struct payoff payoff = play_on (playout);
  payoff.luck += risk * at_stake;
  return payoff;
}

/* Decide on a guess in the position with KEY, which PLAYER has just solved. */
static struct decision
decide (struct player *player, uint64_t key)
{
  cell_id const cell = solver_guess (player->solver, EFFORT_BEST);
  if (cell == NO_CELL)
    return (struct decision){ .key = key, .win_chance = 1 };
  struct guess_report const report
      = guesser_report (solver_guesser (player->solver));
  player->steps += report.steps / SOLVER_STEPS_A_STEP;
  return (struct decision){
    key,
    { cell, 1 - solver_chance (player->solver, cell).risk },
    player->solution == SOLUTION_EXACT ? report.win_chance : 0
  };
}

/* The payoff means nothing if the deadline passes.  */
static struct payoff
play_on (struct playout *playout)
{
  struct player *player = &playout->player;
  struct decision *decision;
  for (;;)
    {
      do
        player_play (player, BY_ONE_NUMBER);
      while (deduce_pair (&player->known));
      if (player_knows_all (player) || player->steps > playout->deadline)
        return (struct payoff){ 1, 0 };

      uint64_t const key = playout->seed + player_key (player);
      decision = &playout->decisions[key % MEMORY_SIZE];
      if (decision->key == key)
        break;
      if (!player_consult (player))
        {
          *decision = decide (player, key);
          break;
        }
    }
  if (decision->win_chance > 0)
    return (struct payoff){ decision->win_chance, 0 };

  uint64_t const key = decision->key ^ playout->layout_key;
  struct sequel *sequel = &playout->sequels[key % MEMORY_SIZE];
  if (sequel->key == key)
    return sequel->payoff;
  struct candidate const guess = decision->guess;
  struct payoff const payoff
      = play_guess (playout, &guess.cell, 1, 1 - guess.safety);
  if (player->steps <= playout->deadline)
    *sequel = (struct sequel){ key, payoff };
  return payoff;
}

int
playout_run (struct playout *playout, struct guess const *guess, int count,
             struct payoff *payoffs, int64_t *steps)
{
  struct player *player = &playout->player;
  struct rng rng = rng_make (playout->seed);
  playout->deadline = player->steps + *steps;
  int done = 0;
  for (; done < count; done++)
    {
      layout_clear (&playout->layout);
      if (!random_layout_of (&playout->start, &rng, layout_place,
                             &playout->layout))
        break;
      player->steps += grid_extent (&player->view.grid) / 8;
      /* This is faster than taking a game back.  The player's view then has
         stale numbers, but only its latest are read.  */
      knowledge_copy (&player->known, &playout->start.known);
      player->shown = 0;
      playout->layout_key = rng_mix (done + 1);
      payoffs[done]
          = play_guess (playout, guess->cells, guess->count, guess->risk);
      if (player->steps > playout->deadline)
        break;
    }
  *steps = playout->deadline - player->steps;
  return done;
}
