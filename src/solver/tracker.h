/* The odds of a game as it goes on.  They are what the solver would give for
   each view, but for rounding, and only the components that have changed are
   counted again.  */

#ifndef SOLVER_TRACKER_H
#define SOLVER_TRACKER_H

#include "solver/knowledge.h"
#include "solver/solver.h"

struct tracker;

/* Follow VIEW, whose size the solver takes.  The caller keeps PROVED up with
   VIEW, and the tracker settles in it every cell that it proves.  */
struct tracker *tracker_new (struct view const *view,
                             struct knowledge *proved);
void tracker_free (struct tracker *tracker);

/* Let TRACKER take STEPS more in all, instead of any number.  Once they are
   used up, it counts nothing.  Its odds are then ROUGH: a cell is certain only
   if one or two numbers show it, or it was proved before, and any other's risk
   comes from the numbers that touch it.  */
void tracker_set_budget (struct tracker *tracker, int64_t steps);

/* CELL has opened, or shows a mine.  */
void tracker_note (struct tracker *tracker, cell_id cell);

/* The view has changed in some other way, and PROVED was loaded again.  */
void tracker_forget (struct tracker *tracker);

/* Work out the view as it stands, and return whether its odds are exact.  The
   functions below may be used until it changes.  */
bool tracker_solve (struct tracker *tracker);

bool tracker_is_rough (struct tracker const *tracker);

/* The odds of the covered CELL.  */
struct chance tracker_chance (struct tracker *tracker, cell_id cell);

/* Whether those say that it is safe, at less cost.  */
bool tracker_is_safe (struct tracker const *tracker, cell_id cell);

bool tracker_has_safe_cell (struct tracker const *tracker);

/* The least risk of a covered cell.  */
double tracker_least (struct tracker const *tracker);

/* The chance that none of the COUNT covered CELLS is a mine, or a negative
   number if that is past the budget.  */
double tracker_safety (struct tracker *tracker, cell_id const *cells,
                       int count);

#endif
