/* Recognizing 1-2-1 and 1-2-2-1.  Here * is a mine, and a letter is safe:

       a * b * c       a d * * e c
         1 2 1           1 2 2 1

   The cells a and c may be missing.  The others face a number, and without one
   of those a 2 would settle its cells alone.  */

#include <config.h>

#include "solver/proof/search.h"

#include <stdlib.h>

/* LENGTH cells from FIRST, each ALONG from the last.  They face the cells that
   are ACROSS from them.  */
struct run
{
  cell_id first;
  int32_t along, across;
  int length;
};

/* Whether the cell at INDEX in RUN is the number that the pattern wants.  */
static bool
fits (struct solved const *solved, struct run run, int index)
{
  struct view const *view = solved->view;
  cell_id const number = run.first + index * run.along;
  cell_id const faced = number + run.across;
  if (!face_is_open (view->faces[number]) || !evidence_in_play (solved, faced))
    return false;
  int need = view->faces[number];
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const cell = number + view->grid.step[i];
      need -= status_of (solved, cell) == STATUS_GIVEN;
      if (evidence_in_play (solved, cell) && cell != faced
          && abs (cell - faced) != run.along)
        return false;
    }
  return need == (index == 0 || index == run.length - 1 ? 1 : 2);
}

static bool
is_pattern (struct solved const *solved, struct run run)
{
  /* The border is no number, so this never reads past it.  */
  bool found = 0 <= run.first && run.first < grid_extent (&solved->view->grid);
  for (int i = 0; found && i < run.length; i++)
    found = fits (solved, run, i);
  return found;
}

static void
write_proof (struct proof *proof, struct solved const *solved, struct run run,
             cell_id target)
{
  evidence_begin_proof (proof, solved, PROOF_SIGHT, target);
  for (int i = 0; i < run.length; i++)
    evidence_cite (proof, solved, run.first + i * run.along);
}

static bool
find (struct proof *proof, struct proof_request const *request, int length,
      enum pattern pattern)
{
  int32_t const stride = request->solved->view->grid.stride;
  struct run const sides[] = { { .along = 1, .across = stride },
                               { .along = 1, .across = -stride },
                               { .along = stride, .across = 1 },
                               { .along = stride, .across = -1 } };
  for (idx_t t = 0; t < request->targets->list.length; t++)
    for (size_t side = 0; side < sizeof sides / sizeof *sides; side++)
      for (int place = -1; place <= length; place++)
        {
          cell_id const target = request->targets->list.items[t];
          struct run run = sides[side];
          run.first = target - run.across - place * run.along;
          run.length = length;
          if (is_pattern (request->solved, run))
            {
              write_proof (proof, request->solved, run, target);
              proof->pattern = pattern;
              return true;
            }
        }
  return false;
}

bool
sight_find_1_2_1 (struct proof *proof, struct proof_request const *request)
{
  return find (proof, request, 3, PATTERN_1_2_1);
}

bool
sight_find_1_2_2_1 (struct proof *proof, struct proof_request const *request)
{
  return find (proof, request, 4, PATTERN_1_2_2_1);
}
