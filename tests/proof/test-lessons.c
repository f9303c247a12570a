/* The picture of each lesson marks just what the solver proves in it.  */

#include <config.h>

#include <string.h>

#include "../check.h"
#include "formats/position/glyphs.h"
#include "solver/solver.h"
#include "text/lesson.h"

static void
check_lesson (struct solver *solver, struct lesson const *lesson)
{
  int32_t const area = (int32_t) strlen (lesson->picture);
  CHECK (area % lesson->columns == 0);
  struct grid const grid = grid_make (area / lesson->columns, lesson->columns);
  struct view view = view_make (&grid, lesson->mines);
  char const *mark = lesson->picture;
  for (cell_id cell = 0; cell < grid_extent (&grid); cell++)
    if (view.faces[cell] != FACE_BORDER)
      {
        enum face const face = glyph_face (*mark++);
        view.faces[cell] = face == FACE_FLAG     ? FACE_MINE
                           : face_is_open (face) ? face
                                                 : FACE_HIDDEN;
      }

  CHECK (solver_solve (solver, &view) == SOLUTION_EXACT);
  mark = lesson->picture;
  for (cell_id cell = 0; cell < grid_extent (&grid); cell++)
    {
      struct chance const chance = solver_chance (solver, cell);
      if (view.faces[cell] == FACE_HIDDEN)
        CHECK (*mark == (chance.mine ? '*' : chance.safe ? 'o' : '.'));
      mark += view.faces[cell] != FACE_BORDER;
    }
  view_free (&view);
}

int
main (void)
{
  struct solver *solver = solver_new ();
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    check_lesson (solver, &lessons[pattern]);
  solver_free (solver);
  return 0;
}
