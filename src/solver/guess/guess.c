/* Choosing a guess: by perfect play where that is affordable, else a toss
   that cannot be avoided, else by looking ahead.  */

#include <config.h>

#include "solver/guess/guess.h"

#include <assert.h>
#include <stdlib.h>

#include "solver/guess/contest.h"
#include "solver/guess/endgame.h"
#include "solver/guess/toss.h"

struct guesser
{
  struct strategy const *strategy; /* If null, the effort decides.  */
  struct guess_report report;
  struct odds odds;
  struct region region;
  struct endgame *endgame;
  struct lookahead look;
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

void
guesser_follow (struct guesser *guesser, struct strategy const *strategy)
{
  guesser->strategy = strategy;
}

struct guess_report
guesser_report (struct guesser const *guesser)
{
  return guesser->report;
}

static cell_id
choose_by_endgame (struct guesser *guesser, struct engine *engine,
                   struct strategy const *strategy)
{
  struct region *region = &guesser->region;
  if (!region_find (region, engine, &guesser->odds, strategy->endgame_layouts))
    return NO_CELL;
  struct endgame_move const move = endgame_search (
      guesser->endgame, region, &engine->known.grid, strategy->endgame_steps);
  if (move.cell != NO_CELL && region->size == engine->known.unknown)
    guesser->report.win_chance = move.wins / (double) region->layouts.length;
  return move.cell;
}

cell_id
guess_choose (struct guesser *guesser, struct engine *engine,
              double const *risks, enum effort effort)
{
  struct strategy const *strategy
      = guesser->strategy ? guesser->strategy : strategy_for (effort);
  guesser->report = (struct guess_report){ 0 };
  /* The position's own steps count, as each look ahead may cost as much.  */
  engine->deadline = strategy->lookahead_steps;
  if (odds_compute (engine, &guesser->odds) != TALLY_DONE)
    return NO_CELL;

  idx_t const mark = engine->known.trail.length;
  cell_id cell = choose_by_endgame (guesser, engine, strategy);
  if (cell == NO_CELL)
    cell = toss_forced (engine, &guesser->odds, risks);
  guesser->report.judged = cell == NO_CELL;
  if (cell == NO_CELL)
    {
      lookahead_begin (&guesser->look, engine, &guesser->odds, strategy);
      cell = contest_choose (&guesser->look);
    }
  assert (engine->known.trail.length == mark);
  assert (cell == NO_CELL || engine->known.facts[cell].state == STATE_UNKNOWN);
  return cell;
}
