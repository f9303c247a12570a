/* Perfect play, by searching the whole game tree.

   A position is the set of layouts that fit what has been seen, and its value
   is how many of them best play wins.  Opening a cell loses the layouts with
   a mine there, and splits the rest by the number shown.  A dead cell, which
   can show only one number, splits nothing and is never worth a guess.  */

#include <config.h>

#include "solver/guess/endgame.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/rng.h"
#include "minmax.h"

enum
{
  /* Cells are surveyed this many at a time, for the compiler to vectorize.  */
  LANES = 8,
  MEMO_SIZE = 1 << 17,
  /* The work of a position, apart from its layouts.  */
  NODE_STEPS = 40
};

/* A layout's index.  */
typedef uint16_t layout_id;

struct memo
{
  uint64_t key;
  uint32_t search; /* The entry is stale unless this is the current one.  */
  uint16_t wins;
  bool exact; /* If not, WINS is an upper bound.  */
};

/* COUNT layouts, from START in the stack of sets.  */
struct position
{
  idx_t start;
  int32_t count;
  uint64_t key;
};

struct endgame
{
  int size, width; /* The cells, and that rounded up to whole LANES.  */
  int64_t steps_left;
  uint32_t search;
  /* For each layout, WIDTH entries: 2 to the number shown, or 0 if a mine.  */
  VECTOR (uint16_t) shown;
  VECTOR (uint64_t) keys;  /* A position's key is the sum of its layouts'.  */
  VECTOR (layout_id) sets; /* The positions being searched, as a stack.  */
  struct memo *memos;
  struct position root;
};

/* For each cell, the layouts in which it is safe and the numbers it shows.  */
struct survey
{
  uint16_t safe[MAX_REGION_CELLS];
  uint16_t shown[MAX_REGION_CELLS];
};

struct endgame *
endgame_new (void)
{
  return xzalloc (sizeof (struct endgame));
}

void
endgame_free (struct endgame *endgame)
{
  free (endgame->shown.items);
  free (endgame->keys.items);
  free (endgame->sets.items);
  free (endgame->memos);
  free (endgame);
}

static void
take_survey (struct endgame *endgame, struct position position,
             struct survey *survey)
{
  layout_id const *set = endgame->sets.items + position.start;
  for (int first = 0; first < endgame->size; first += LANES)
    {
      uint16_t safe[LANES] = { 0 };
      uint16_t shown[LANES] = { 0 };
      for (int32_t i = 0; i < position.count; i++)
        {
          uint16_t const *row
              = endgame->shown.items + (idx_t) set[i] * endgame->width + first;
          for (int lane = 0; lane < LANES; lane++)
            {
              safe[lane] += row[lane] != 0;
              shown[lane] |= row[lane];
            }
        }
      memcpy (survey->safe + first, safe, sizeof safe);
      memcpy (survey->shown + first, shown, sizeof shown);
    }
  endgame->steps_left
      -= NODE_STEPS + position.count * (endgame->width / LANES + 2);
}

/* Store in CELLS the living cells that are safe in more than FLOOR layouts,
   safest first, and return how many.  A certainly safe one stands alone.  */
static int
rank_cells (struct endgame *endgame, struct position position, int32_t floor,
            struct survey *survey, int cells[MAX_REGION_CELLS])
{
  take_survey (endgame, position, survey);
  int count = 0;
  for (int cell = 0; cell < endgame->size; cell++)
    {
      if (survey->safe[cell] <= floor
          || !(survey->shown[cell] & (survey->shown[cell] - 1)))
        continue;
      if (survey->safe[cell] == position.count)
        {
          cells[0] = cell;
          return 1;
        }
      int i = count++;
      for (; i > 0 && survey->safe[cells[i - 1]] < survey->safe[cell]; i--)
        cells[i] = cells[i - 1];
      cells[i] = cell;
    }
  return count;
}

/* Push the positions that opening CELL may lead to, and store them in PARTS,
   largest first.  Return how many there are.  */
static int
split (struct endgame *endgame, struct position position, int cell,
       struct position parts[NEIGHBORS + 1])
{
  enum
  {
    MINED = NEIGHBORS + 1
  };
  uint16_t const *column = endgame->shown.items + cell;
  idx_t end = endgame->sets.length;
  layout_id *sets = VECTOR_EXTEND (endgame->sets, position.count) - end;

  struct position by_number[MINED + 1] = { 0 };
  for (int32_t i = 0; i < position.count; i++)
    {
      layout_id const id = sets[position.start + i];
      struct position *part = &by_number[lowest_bit (
          column[(idx_t) id * endgame->width] | 1 << MINED)];
      part->count++;
      part->key += endgame->keys.items[id];
    }

  int count = 0;
  for (int number = 0; number <= MINED; number++)
    {
      struct position *part = &by_number[number];
      part->start = end;
      end += part->count;
      if (number == MINED || part->count == 0)
        continue;
      int i = count++;
      for (; i > 0 && parts[i - 1].count < part->count; i--)
        parts[i] = parts[i - 1];
      parts[i] = *part;
    }
  for (int32_t i = 0; i < position.count; i++)
    {
      layout_id const id = sets[position.start + i];
      sets[by_number[lowest_bit (column[(idx_t) id * endgame->width]
                                 | 1 << MINED)]
               .start++]
          = id;
    }
  endgame->steps_left -= NODE_STEPS + 4 * position.count;
  return count;
}

/* A bound on POSITION's value that takes no search: unless a living cell is
   certainly safe, the layouts in which the safest is a mine are lost.  */
static int32_t
ceiling (struct endgame *endgame, struct position position)
{
  if (position.count == 1)
    return 1;
  struct memo *memo = &endgame->memos[position.key % MEMO_SIZE];
  if (memo->search == endgame->search && memo->key == position.key)
    return memo->wins;

  struct survey survey;
  take_survey (endgame, position, &survey);
  uint16_t most = 1;
  for (int cell = 0; cell < endgame->size; cell++)
    if (survey.shown[cell] & (survey.shown[cell] - 1))
      most = MAX (most, survey.safe[cell]);
  *memo = (struct memo){ position.key, endgame->search, most, most == 1 };
  return most;
}

/* The functions below return a value exactly if it is above FLOOR.
   Otherwise they return a bound on it that is at most FLOOR.  */
static int32_t position_value (struct endgame *endgame,
                               struct position position, int32_t floor);

/* The value of opening CELL, which is safe in SAFE of the layouts.  */
static int32_t
move_value (struct endgame *endgame, struct position position, int cell,
            int32_t safe, int32_t floor)
{
  idx_t const mark = endgame->sets.length;
  struct position parts[NEIGHBORS + 1];
  int const count = split (endgame, position, cell, parts);
  int32_t ceilings[NEIGHBORS + 1];
  int32_t bound = safe;
  for (int i = 0; i < count && bound > floor; i++)
    {
      ceilings[i] = ceiling (endgame, parts[i]);
      bound -= parts[i].count - ceilings[i];
    }
  for (int i = 0; i < count && bound > floor; i++)
    {
      bound -= ceilings[i];
      bound += position_value (endgame, parts[i], floor - bound);
    }
  endgame->sets.length = mark;
  return bound;
}

/* The value of the best move; store its cell in *BEST if above FLOOR.  */
static int32_t
best_value (struct endgame *endgame, struct position position, int32_t floor,
            int *best)
{
  struct survey survey;
  int cells[MAX_REGION_CELLS];
  int const count = rank_cells (endgame, position, floor, &survey, cells);
  for (int i = 0; i < count && survey.safe[cells[i]] > floor; i++)
    {
      int32_t const value = move_value (endgame, position, cells[i],
                                        survey.safe[cells[i]], floor);
      if (value > floor)
        {
          floor = value;
          *best = cells[i];
        }
    }
  return floor;
}

static int32_t
position_value (struct endgame *endgame, struct position position,
                int32_t floor)
{
  if (position.count == 1 || position.count <= floor
      || endgame->steps_left < 0)
    return position.count;

  struct memo *memo = &endgame->memos[position.key % MEMO_SIZE];
  if (memo->search == endgame->search && memo->key == position.key
      && (memo->exact || memo->wins <= floor))
    return memo->wins;

  /* Whatever happens, one layout can be won.  */
  int best;
  int32_t const value = best_value (endgame, position, MAX (floor, 1), &best);
  assert (0 < value && value <= position.count);
  *memo = (struct memo){ position.key, endgame->search, value, value > floor };
  return value;
}

/* Tabulate REGION's layouts, and return the position that holds them all.  */
static struct position
load (struct endgame *endgame, struct region const *region,
      struct grid const *grid)
{
  endgame->size = region->size;
  endgame->width = (region->size + LANES - 1) / LANES * LANES;
  endgame->shown.length = endgame->keys.length = endgame->sets.length = 0;

  /* TOUCH[I][J] is 2 if cells I and J are neighbors, 0 if the same, else 1. */
  uint16_t touch[MAX_REGION_CELLS][MAX_REGION_CELLS];
  for (int i = 0; i < region->size; i++)
    for (int j = 0; j < endgame->width; j++)
      touch[i][j]
          = j < region->size && j != i
                ? 1 + grid_adjacent (grid, region->cells[i], region->cells[j])
                : 0;

  struct position all = { 0, (int32_t) region->layouts.length, 0 };
  for (int32_t id = 0; id < all.count; id++)
    {
      uint16_t *row = VECTOR_EXTEND (endgame->shown, endgame->width);
      for (int first = 0; first < endgame->width; first += LANES)
        {
          uint16_t shown[LANES] = { 1, 1, 1, 1, 1, 1, 1, 1 };
          for (uint64_t mines = region->layouts.items[id]; mines;
               mines &= mines - 1)
            for (int lane = 0; lane < LANES; lane++)
              shown[lane] *= touch[lowest_bit (mines)][first + lane];
          memcpy (row + first, shown, sizeof shown);
        }
      VECTOR_PUSH (endgame->keys, rng_mix (id + 1));
      VECTOR_PUSH (endgame->sets, id);
      all.key += endgame->keys.items[id];
    }
  return all;
}

struct endgame_move
endgame_search (struct endgame *endgame, struct region const *region,
                struct grid const *grid, int64_t *steps)
{
  assert (region->layouts.length > 0);
  if (region->layouts.length > UINT16_MAX)
    return (struct endgame_move){ NO_CELL, 0 };
  if (!endgame->memos)
    endgame->memos = xcalloc (MEMO_SIZE, sizeof *endgame->memos);
  endgame->search++;
  endgame->steps_left = *steps;

  endgame->root = load (endgame, region, grid);

  /* If every cell is dead, any that can be safe wins its one layout.  */
  int best = lowest_bit (~region->layouts.items[0]);
  int32_t const wins = best_value (endgame, endgame->root, 1, &best);
  assert (best < region->size);
  *steps = endgame->steps_left;
  return (struct endgame_move){ endgame->steps_left < 0 ? NO_CELL
                                                        : region->cells[best],
                                wins };
}

/* The value of opening all the COUNT CELLS of REGION in POSITION.  */
static int32_t
opening_value (struct endgame *endgame, struct position position,
               struct region const *region, cell_id const *cells, int count)
{
  if (count == 0)
    return position_value (endgame, position, 0);
  int const cell = region_index (region, *cells);
  idx_t const mark = endgame->sets.length;
  struct position parts[NEIGHBORS + 1];
  int32_t value = 0;
  for (int i = split (endgame, position, cell, parts) - 1; i >= 0; i--)
    value += opening_value (endgame, parts[i], region, cells + 1, count - 1);
  endgame->sets.length = mark;
  return value;
}

int32_t
endgame_wins (struct endgame *endgame, struct region const *region,
              cell_id const *cells, int count, int64_t *steps)
{
  endgame->steps_left = *steps;
  int32_t const wins
      = opening_value (endgame, endgame->root, region, cells, count);
  *steps = endgame->steps_left;
  return wins;
}
