/* The odds of several cells together, as a ratio of two counts of layouts.  */

#include <config.h>

#include "solver/joint.h"

#include <math.h>

#include "solver/odds.h"
#include "solver/reserve.h"

static double
safety (struct engine *engine, cell_id const *cells, int count)
{
  struct odds before = { 0 };
  struct odds after = { 0 };
  if (odds_count (engine, &before) != TALLY_DONE)
    return -1;
  for (int i = 0; i < count; i++)
    if (engine->known.facts[cells[i]].state == STATE_MINE)
      return 0;
    else if (engine->known.facts[cells[i]].state == STATE_UNKNOWN)
      knowledge_settle (&engine->known, cells[i], STATE_SAFE);

  enum tally_result const result = odds_count (engine, &after);
  if (result != TALLY_DONE)
    return result == TALLY_IMPOSSIBLE ? 0 : -1;
  return fmin (1, exp (after.log_layouts - before.log_layouts));
}

double
joint_safety_in (struct engine *engine, cell_id const *cells, int count)
{
  idx_t const learned = engine->known.trail.length;
  struct frontier_mark const counted = frontier_mark (&engine->frontier);
  double const result = safety (engine, cells, count);
  knowledge_undo (&engine->known, learned);
  frontier_rewind (&engine->frontier, counted);
  return result;
}

double
joint_safety (struct view const *view, cell_id const *cells, int count)
{
  if (!memory_to_spare (knowledge_size (&view->grid)))
    return -1;
  struct engine engine;
  engine_init (&engine);
  engine_load (&engine, view);
  double const result = safety (&engine, cells, count);
  engine_free (&engine);
  return result;
}
