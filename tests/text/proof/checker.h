/* Checking a printed tip against the board, by nothing but its words.

   This shares no code with the search for proofs.  It tries every way to fill
   the cells that the words name.  */

#ifndef S_CHECKER_H
#define S_CHECKER_H

#include <string.h>

#include "../../check.h"
#include "solver/solver.h"

enum
{
  MAX_NAMED = 320,
  MAX_CLAIMS = 400
};

/* COUNT CELLS hold from FEWEST to MOST mines.  */
struct assertion
{
  int count;
  cell_id cells[NEIGHBORS];
  int fewest, most;
};

struct argument
{
  struct view const *view;
  bool total; /* Whether the number of mines may be used.  */
  int count;
  struct assertion claims[MAX_CLAIMS];
};

struct filling
{
  struct argument const *argument;
  int count;
  cell_id cells[MAX_CLAIMS];
  int8_t *mined; /* By cell: 0 or 1, or -1 until it is decided.  */
  int others;    /* The unopened cells that no claim has.  */
};

static inline bool
claims_can_hold (struct filling const *filling)
{
  for (int c = 0; c < filling->argument->count; c++)
    {
      struct assertion const *claim = &filling->argument->claims[c];
      int fewest = 0;
      int most = 0;
      for (int i = 0; i < claim->count; i++)
        {
          fewest += filling->mined[claim->cells[i]] > 0;
          most += filling->mined[claim->cells[i]] != 0;
        }
      if (fewest > claim->most || most < claim->fewest)
        return false;
    }
  return true;
}

static inline bool
can_fill (struct filling *filling, int next, int mines)
{
  int const left = filling->argument->view->mines - mines;
  if (!claims_can_hold (filling)
      || (filling->argument->total
          && (left < 0 || left > filling->others + filling->count - next)))
    return false;
  if (next == filling->count)
    return true;
  int8_t *mined = &filling->mined[filling->cells[next]];
  bool found = false;
  for (*mined = 1; !found && *mined >= 0; --*mined)
    found = can_fill (filling, next + 1, mines + *mined);
  *mined = -1;
  return found;
}

static inline bool
has_layout (struct argument const *argument)
{
  int32_t const extent = grid_extent (&argument->view->grid);
  struct filling filling
      = { .argument = argument, .mined = calloc (extent, 1) };
  CHECK (filling.mined);
  for (int c = argument->count - 1; c >= 0; c--)
    for (int i = 0; i < argument->claims[c].count; i++)
      if (!filling.mined[argument->claims[c].cells[i]])
        {
          filling.cells[filling.count++] = argument->claims[c].cells[i];
          filling.mined[argument->claims[c].cells[i]] = -1;
        }
  for (cell_id cell = 0; cell < extent; cell++)
    filling.others += !filling.mined[cell]
                      && !face_is_open (argument->view->faces[cell])
                      && argument->view->faces[cell] != FACE_BORDER;
  bool const found = can_fill (&filling, 0, 0);
  free (filling.mined);
  return found;
}

static inline void
grant (struct argument *argument, struct assertion claim)
{
  CHECK (argument->count < MAX_CLAIMS);
  argument->claims[argument->count++] = claim;
}

static inline void
grant_mine (struct argument *argument, cell_id cell)
{
  grant (argument, (struct assertion){ 1, { cell }, 1, 1 });
}

static inline void
grant_number (struct argument *argument, cell_id number)
{
  struct view const *view = argument->view;
  struct assertion claim
      = { .fewest = view->faces[number], .most = view->faces[number] };
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const cell = number + view->grid.step[i];
      if (!face_is_open (view->faces[cell])
          && view->faces[cell] != FACE_BORDER)
        claim.cells[claim.count++] = cell;
    }
  grant (argument, claim);
}

/* Whether no layout fits ARGUMENT and contradicts CLAIM.  */
static inline bool
entails (struct argument *argument, struct assertion claim)
{
  struct assertion *denial = &argument->claims[argument->count];
  grant (argument, claim);
  denial->fewest = 0;
  denial->most = claim.fewest - 1;
  bool const too_few = has_layout (argument);
  denial->fewest = claim.most + 1;
  denial->most = NEIGHBORS;
  bool const too_many = has_layout (argument);
  argument->count--;
  return !too_few && !too_many;
}

/* Store the cells written (ROW,COLUMN) in TEXT, and return how many.  */
static inline int
read_cells (char const *text, struct grid const *grid, cell_id *cells,
            int limit)
{
  int count = 0;
  for (char *end; (text = strchr (text, '(')); text = end)
    {
      long const row = strtol (text + 1, &end, 10);
      CHECK (*end == ',');
      long const column = strtol (end + 1, &end, 10);
      CHECK (*end == ')' && count < limit
             && grid_contains (grid, (int32_t) row, (int32_t) column));
      cells[count++] = grid_cell (grid, (int32_t) row, (int32_t) column);
    }
  return count;
}

static bool english = true;

static inline bool
mentions (char const *text, char const *word, char const *korean)
{
  return strstr (text, english ? word : korean);
}

/* Grant what TEXT names: its numbers but SKIP, the marks that it may count on,
   and the total.  Return how many numbers it names.  */
static inline int
grant_named (struct argument *argument, struct solver const *solver,
             char const *text, int skip)
{
  struct view const *view = argument->view;
  cell_id cells[MAX_NAMED];
  int const count = read_cells (text, &view->grid, cells, MAX_NAMED);
  int numbers = 0;
  for (int i = 0; i < count; i++)
    {
      int first = 0;
      while (cells[first] != cells[i])
        first++;
      if (first == i && face_is_open (view->faces[cells[i]])
          && numbers++ != skip)
        grant_number (argument, cells[i]);
    }

  argument->total = mentions (text, "total", "전체");
  for (int i = 0; i < (argument->total ? grid_extent (&view->grid) : count);
       i++)
    {
      cell_id const cell = argument->total ? i : cells[i];
      if (view->faces[cell] == FACE_MINE
          || (view->faces[cell] == FACE_FLAG && mentions (text, "lag", "깃발")
              && solver_chance (solver, cell).mine))
        grant_mine (argument, cell);
    }
  return numbers;
}

/* The number that follows WORDS in TEXT, or -1.  */
static inline int
read_after (char const *text, char const *words)
{
  text = strstr (text, words);
  return text ? (int) strtol (text + strlen (words), NULL, 10) : -1;
}

#endif
