/* Looking ahead in a position as the guesser does.  */

#include <config.h>

#include "study.h"

#include "solver/deduce.h"

struct study *
study_new (void)
{
  struct study *study = xzalloc (sizeof *study);
  engine_init (&study->engine);
  return study;
}

void
study_free (struct study *study)
{
  engine_free (&study->engine);
  free (study->odds.table.list.items);
  lookahead_free (&study->look);
  free (study);
}

void
study_begin (struct study *study, struct view const *view,
             struct solver const *solver, struct strategy const *strategy)
{
  struct engine *engine = &study->engine;
  engine_load (engine, view);
  deduce_all (&engine->known);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (engine->known.facts[cell].state == STATE_UNKNOWN
        && solver_chance (solver, cell).mine)
      knowledge_settle (&engine->known, cell, STATE_MINE);
  engine->deadline = INT64_MAX;
  odds_compute (engine, &study->odds);
  lookahead_begin (&study->look, engine, &study->odds, strategy);
}
