/* The measures by which players compare boards.

   The board is read a row at a time, and each run of like cells is joined to
   those that it touches in the row above.  So memory depends on the width
   alone.  */

#include <config.h>

#include "board/measure.h"

#include <stdlib.h>

#include "board/vector.h"
#include "minmax.h"

struct run
{
  int32_t left, right;
  int32_t leader;  /* Itself, or a later run of its group. */
  bool unfinished; /* For a leader: whether its group has a covered cell. */
};

/* Groups of touching cells, as far as the rows so far show them. */
struct groups
{
  int32_t count, unfinished;
  int32_t
      above; /* So many of RUNS are in the row above; the rest are in this. */
  VECTOR (struct run) runs;
};

static int32_t
leader_of (struct run *runs, int32_t index)
{
  while (runs[index].leader != index)
    index = runs[index].leader = runs[runs[index].leader].leader;
  return index;
}

static void
join (struct groups *groups, int32_t a, int32_t b)
{
  struct run *runs = groups->runs.items;
  a = leader_of (runs, a);
  b = leader_of (runs, b);
  if (a == b)
    return;
  groups->count--;
  groups->unfinished -= runs[a].unfinished && runs[b].unfinished;
  runs[MAX (a, b)].unfinished |= runs[MIN (a, b)].unfinished;
  runs[MIN (a, b)].leader = MAX (a, b);
}

/* Add the row whose MEMBERS and FACES are given by column. */
static void
add_row (struct groups *groups, bool const *members, uint8_t const *faces,
         int32_t columns)
{
  int32_t next_above = 0;
  for (int32_t column = 1; column <= columns; column++)
    {
      if (!members[column])
        continue;
      struct run run = { column, 0, (int32_t) groups->runs.length, false };
      for (; members[column]; column++)
        run.unfinished |= !face_is_open (faces[column]);
      run.right = column - 1;
      VECTOR_PUSH (groups->runs, run);
      groups->count++;
      groups->unfinished += run.unfinished;

      struct run const *runs = groups->runs.items;
      while (next_above < groups->above
             && runs[next_above].right < run.left - 1)
        next_above++;
      for (int32_t i = next_above;
           i < groups->above && runs[i].left <= run.right + 1; i++)
        join (groups, i, run.leader);
    }

  groups->runs.length -= groups->above;
  for (idx_t i = 0; i < groups->runs.length; i++)
    {
      groups->runs.items[i] = groups->runs.items[i + groups->above];
      groups->runs.items[i].leader -= groups->above;
    }
  groups->above = (int32_t) groups->runs.length;
}

/* Mark the BLANKS of ROW, which may be the border. */
static void
find_blanks (bool *blanks, struct layout const *layout, int32_t row)
{
  struct layout const copy
      = *layout; /* Or each store might have changed it. */
  cell_id const start = grid_cell (&copy.grid, row, 0);
  for (int32_t column = 1; column <= copy.grid.columns; column++)
    blanks[column]
        = row <= copy.grid.rows && layout_number (&copy, start + column) == 0;
}

static bool
any_beside (bool const *cell)
{
  return cell[-1] || cell[0] || cell[1];
}

struct measures
measure_game (struct game const *game)
{
  struct grid const *grid = &game->view.grid;
  struct measures measures = { 0 };
  struct groups openings = { 0 };
  struct groups islands = { 0 };

  /* A row of lone numbers, and three of blanks that take turns. */
  bool *lone = xcalloc (4 * (size_t) grid->stride, sizeof *lone);
  bool *above = lone + grid->stride;
  bool *blanks = above + grid->stride;
  bool *below = blanks + grid->stride;
  find_blanks (blanks, &game->layout, 1);
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      cell_id const start = grid_cell (grid, row, 0);
      uint8_t const *faces = game->view.faces + start;
      find_blanks (below, &game->layout, row + 1);
      for (int32_t column = 1; column <= grid->columns; column++)
        {
          lone[column] = !any_beside (blanks + column)
                         && !any_beside (above + column)
                         && !any_beside (below + column)
                         && !layout_has_mine (&game->layout, start + column);
          measures.three_bv += lone[column];
          measures.cleared += lone[column] && face_is_open (faces[column]);
        }
      add_row (&openings, blanks, faces, grid->columns);
      add_row (&islands, lone, faces, grid->columns);

      bool *const spent = above;
      above = blanks;
      blanks = below;
      below = spent;
    }

  measures.openings = openings.count;
  measures.islands = islands.count;
  measures.three_bv += openings.count;
  measures.cleared += openings.count - openings.unfinished;
  free (lone);
  free (openings.runs.items);
  free (islands.runs.items);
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
