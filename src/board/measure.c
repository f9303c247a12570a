/* The measures by which players compare boards.  */

#include <config.h>

#include "board/measure.h"

#include <stdlib.h>

#include "board/vector.h"

/* A layout serves here as a set of cells.  */

struct groups
{
  int32_t count;
  int32_t opened; /* Those that have no covered cell.  */
};

/* Take the group of touching cells that has START out of SET, and return
   whether it is all open in VIEW.  */
static bool
take_group (struct layout *set, struct view const *view, cell_id start)
{
  bool open = true;
  /* Ring by ring, which takes little memory however large the group is.  */
  VECTOR (cell_id) rings[2] = { 0 };
  layout_toggle (set, start);
  VECTOR_PUSH (rings[0], start);
  for (int now = 0; rings[now].length > 0; now = !now)
    while (rings[now].length > 0)
      {
        cell_id const cell = rings[now].items[--rings[now].length];
        open &= face_is_open (view->faces[cell]);
        for (int i = 0; i < NEIGHBORS; i++)
          if (layout_has_mine (set, cell + set->grid.step[i]))
            {
              layout_toggle (set, cell + set->grid.step[i]);
              VECTOR_PUSH (rings[!now], cell + set->grid.step[i]);
            }
      }
  free (rings[0].items);
  free (rings[1].items);
  return open;
}

/* Count the groups of touching cells in SET, and release it.  */
static struct groups
count_groups (struct layout *set, struct view const *view)
{
  struct groups groups = { 0 };
  for (cell_id cell = 0; set->mines > 0; cell++)
    if (layout_has_mine (set, cell))
      {
        groups.count++;
        groups.opened += take_group (set, view, cell);
      }
  layout_free (set);
  return groups;
}

struct measures
measure_game (struct game const *game)
{
  struct view const *view = &game->view;
  int32_t const extent = grid_extent (&view->grid);
  struct measures measures = { 0 };
  struct layout blanks = layout_make (&view->grid);
  struct layout lone = layout_make (&view->grid);
  for (cell_id cell = 0; cell < extent; cell++)
    if (view->faces[cell] != FACE_BORDER
        && layout_number (&game->layout, cell) == 0)
      layout_toggle (&blanks, cell);
  for (cell_id cell = 0; cell < extent; cell++)
    if (view->faces[cell] != FACE_BORDER && layout_number (&blanks, cell) == 0
        && !layout_has_mine (&game->layout, cell))
      {
        layout_toggle (&lone, cell);
        measures.three_bv++;
        measures.cleared += face_is_open (view->faces[cell]);
      }

  struct groups const openings = count_groups (&blanks, view);
  measures.openings = openings.count;
  measures.islands = count_groups (&lone, view).count;
  measures.three_bv += openings.count;
  measures.cleared += openings.opened;
  return measures;
}

double
pace_speed (struct match const *match, struct measures measures)
{
  return match->moves - match->counts[EVENT_FLAG] > 1
                 && match->milliseconds >= PACE_LEAST_MILLISECONDS
             ? 1000.0 * measures.cleared / (double) match->milliseconds
             : 0;
}

double
pace_efficiency (struct match const *match, struct measures measures,
                 int64_t clicks)
{
  return clicks > 0 && !match_is_assisted (match)
             ? measures.cleared / (double) clicks
             : 0;
}
