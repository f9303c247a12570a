/* Naming the reasoning that a position takes, from the definitions alone.

   This shares no code with the solver or its proofs, which search backward
   from cells known to be certain.  It works forward: it applies a pattern and
   the simpler ones until nothing more follows, and opens no cell.

   Every flag counts as a mine, so the caller must take off any that is not
   certain.  The view must have a layout.  */

#ifndef TESTS_CLASSIFIER_H
#define TESTS_CLASSIFIER_H

#include <string.h>

#include "../../check.h"
#include "board/view.h"

/* In the order of enum pattern.  */
enum skill
{
  SKILL_SINGLE,
  SKILL_1_1,
  SKILL_1_2,
  SKILL_1_2_1,
  SKILL_1_2_2_1,
  SKILL_CHAIN,
  SKILL_CASES,
  SKILL_COUNT,
  SKILL_NONE
};

static inline char const *
skill_name (enum skill skill)
{
  static char const *const names[]
      = { "single", "1-1",   "1-2",   "1-2-1", "1-2-2-1",
          "chain",  "cases", "count", "none" };
  return names[skill];
}

enum finding
{
  FOUND_NOTHING,
  FOUND_SAFE, /* So are open cells and the border.  */
  FOUND_MINE
};

enum
{
  /* The cells of an expert board, with room for its border.  */
  SHEET_SIZE = 640,
  SUBSETS = 1 << NEIGHBORS
};

/* What has been found out about VIEW, by the numbers that are HEEDED.  */
struct sheet
{
  struct view const *view;
  int extent;
  bool heeded[SHEET_SIZE];
  uint8_t found[SHEET_SIZE];
};

/* Heed the COUNT NUMBERS of VIEW, or all of them if NUMBERS is null.  */
static inline struct sheet
sheet_make (struct view const *view, cell_id const *numbers, int count)
{
  struct sheet sheet = { .view = view, .extent = grid_extent (&view->grid) };
  CHECK (sheet.extent <= SHEET_SIZE);
  for (cell_id cell = 0; cell < sheet.extent; cell++)
    {
      int const face = view->faces[cell];
      sheet.heeded[cell] = !numbers && face <= NEIGHBORS;
      if (face == FACE_FLAG || face == FACE_MINE)
        sheet.found[cell] = FOUND_MINE;
      else if (face != FACE_HIDDEN)
        sheet.found[cell] = FOUND_SAFE;
    }
  for (int i = 0; numbers && i < count; i++)
    sheet.heeded[numbers[i]] = true;
  return sheet;
}

static inline cell_id
sheet_beside (struct sheet const *sheet, cell_id cell, int direction)
{
  return cell + sheet->view->grid.step[direction];
}

/* A number's unsettled cells, as a bit for each direction, and its need.  */
struct demand
{
  unsigned cells;
  int need;
};

static inline struct demand
sheet_demand (struct sheet const *sheet, cell_id number)
{
  struct demand demand = { 0, sheet->view->faces[number] };
  for (int d = 0; d < NEIGHBORS; d++)
    {
      enum finding const found = sheet->found[sheet_beside (sheet, number, d)];
      demand.cells |= (unsigned) (found == FOUND_NOTHING) << d;
      demand.need -= found == FOUND_MINE;
    }
  return demand;
}

static inline int
size_of_set (unsigned set)
{
  return set ? 1 + size_of_set (set & (set - 1)) : 0;
}

/* Those of the CELLS around FROM that touch TO, as they lie from there.  */
static inline unsigned
sheet_carry (struct sheet const *sheet, unsigned cells, cell_id from,
             cell_id to)
{
  unsigned carried = 0;
  for (int d = 0; d < NEIGHBORS; d++)
    for (int e = 0; cells >> d & 1 && e < NEIGHBORS; e++)
      if (sheet_beside (sheet, from, d) == sheet_beside (sheet, to, e))
        carried |= 1U << e;
  return carried;
}

/* Return whether there are any CELLS.  */
static inline bool
sheet_mark (struct sheet *sheet, cell_id number, unsigned cells,
            enum finding finding)
{
  for (int d = 0; d < NEIGHBORS; d++)
    if (cells >> d & 1)
      sheet->found[sheet_beside (sheet, number, d)] = finding;
  return cells != 0;
}

/* The first heeded number past AFTER that shares one of NUMBER's CELLS, or
   else 0.  */
static inline cell_id
sheet_partner (struct sheet const *sheet, cell_id number, unsigned cells,
               cell_id after)
{
  cell_id first = 0;
  for (int d = 0; d < NEIGHBORS; d++)
    for (int e = 0; cells >> d & 1 && e < NEIGHBORS; e++)
      {
        cell_id const other
            = sheet_beside (sheet, sheet_beside (sheet, number, d), e);
        if (sheet->heeded[other] && other != number && other > after
            && (!first || other < first))
          first = other;
      }
  return first;
}

/* Take one step by NUMBER, no harder than SKILL.  Return whether there was
   one.  */
static inline bool
sheet_step (struct sheet *sheet, cell_id number, enum skill skill)
{
  struct demand const a = sheet_demand (sheet, number);
  if (a.need == 0 || a.need == size_of_set (a.cells))
    return sheet_mark (sheet, number, a.cells,
                       a.need ? FOUND_MINE : FOUND_SAFE);
  for (cell_id other = 0;
       skill > SKILL_SINGLE
       && (other = sheet_partner (sheet, number, a.cells, other));)
    {
      struct demand const b = sheet_demand (sheet, other);
      unsigned const own
          = a.cells & ~sheet_carry (sheet, b.cells, other, number);
      unsigned const others
          = b.cells & ~sheet_carry (sheet, a.cells, number, other);
      if (a.need - b.need == size_of_set (own) && (own || others)
          && (!own || skill >= SKILL_1_2))
        {
          sheet_mark (sheet, number, own, FOUND_MINE);
          sheet_mark (sheet, other, others, FOUND_SAFE);
          return true;
        }
    }
  return false;
}

/* If the LENGTH cells from FIRST are a 1-2-1 or 1-2-2-1 in GIVEN, mark what it
   settles in SHEET.  Each number must face a cell, or a 2 would do alone.  */
static inline void
sheet_see (struct sheet *sheet, struct sheet const *given, cell_id first,
           int length, int along, int across)
{
  for (int i = 0; i < length; i++)
    {
      cell_id const number = first + i * along;
      if (!given->heeded[number]
          || given->found[number + across] != FOUND_NOTHING)
        return;
      struct demand const demand = sheet_demand (given, number);
      int const on_side
          = 1 + (given->found[number + across - along] == FOUND_NOTHING)
            + (given->found[number + across + along] == FOUND_NOTHING);
      if (on_side != size_of_set (demand.cells)
          || demand.need != (i == 0 || i == length - 1 ? 1 : 2))
        return;
    }
  char const *const picture = length == 3 ? ".*.*." : "..**..";
  for (int i = 0; picture[i]; i++)
    {
      cell_id const cell = first + across + (i - 1) * along;
      if (given->found[cell] == FOUND_NOTHING)
        sheet->found[cell] = picture[i] == '*' ? FOUND_MINE : FOUND_SAFE;
    }
}

static inline void
sheet_apply_sight (struct sheet *sheet, int length)
{
  struct sheet const given = *sheet;
  int const down = sheet->view->grid.stride;
  for (cell_id first = 0; first < sheet->extent; first++)
    for (int side = -1; side <= 1; side += 2)
      {
        sheet_see (sheet, &given, first, length, 1, side * down);
        sheet_see (sheet, &given, first, length, down, side);
      }
}

/* The fewest and the most mines in each set of one number's cells.  */
struct limits
{
  int8_t fewest[SUBSETS], most[SUBSETS];
};

static inline bool
limits_narrow (struct limits *limits, unsigned set, int fewest, int most)
{
  bool const narrower
      = fewest > limits->fewest[set] || most < limits->most[set];
  if (fewest > limits->fewest[set])
    limits->fewest[set] = (int8_t) fewest;
  if (most < limits->most[set])
    limits->most[set] = (int8_t) most;
  return narrower;
}

/* Narrow the limits of NUMBER among ALL by each other, and by its partners'.
   Return whether any changed.  */
static inline bool
sheet_hand_on (struct sheet const *sheet, struct limits *all, cell_id number)
{
  struct demand const demand = sheet_demand (sheet, number);
  struct limits *own = &all[number];
  bool changed = false;
  for (cell_id other = 0;
       (other = sheet_partner (sheet, number, demand.cells, other));)
    {
      unsigned const shared = sheet_carry (sheet, demand.cells, number, other);
      for (unsigned set = shared; set; set = (set - 1) & shared)
        changed
            |= limits_narrow (own, sheet_carry (sheet, set, other, number),
                              all[other].fewest[set], all[other].most[set]);
    }
  for (unsigned set = demand.cells; set; set = (set - 1) & demand.cells)
    {
      unsigned const rest = demand.cells ^ set;
      changed |= limits_narrow (own, set, demand.need - own->most[rest],
                                demand.need - own->fewest[rest]);
      for (unsigned part = set; part; part = (part - 1) & set)
        changed |= limits_narrow (own, set,
                                  own->fewest[part] + own->fewest[set ^ part],
                                  own->most[part] + own->most[set ^ part]);
    }
  return changed;
}

/* Chains of any length.  */
static inline void
sheet_apply_chain (struct sheet *sheet)
{
  CHECK (sheet->extent > 0);
  struct limits *all = calloc (sheet->extent, sizeof *all);
  CHECK (all);
  for (cell_id number = 0; number < sheet->extent; number++)
    for (unsigned set = 1; sheet->heeded[number] && set < SUBSETS; set++)
      all[number].most[set] = (int8_t) (all[number].most[set & (set - 1)] + 1);
  for (bool changed = true; changed;)
    {
      changed = false;
      for (cell_id number = 0; number < sheet->extent; number++)
        changed |= sheet->heeded[number] && sheet_hand_on (sheet, all, number);
    }
  for (cell_id number = 0; number < sheet->extent; number++)
    for (int d = 0; sheet->heeded[number] && d < NEIGHBORS; d++)
      if (all[number].fewest[1 << d] == all[number].most[1 << d])
        sheet_mark (sheet, number, 1U << d,
                    all[number].most[1 << d] ? FOUND_MINE : FOUND_SAFE);
  free (all);
}

/* Whether no heeded number around CELL has too many mines or too few cells. */
static inline bool
sheet_allows (struct sheet const *sheet, cell_id cell)
{
  for (int d = 0; d < NEIGHBORS; d++)
    if (sheet->heeded[sheet_beside (sheet, cell, d)])
      {
        struct demand const demand
            = sheet_demand (sheet, sheet_beside (sheet, cell, d));
        if (demand.need < 0 || demand.need > size_of_set (demand.cells))
          return false;
      }
  return true;
}

/* Unsettled cells that heeded numbers link, the nearest to the first first. */
struct region
{
  int count;
  cell_id cells[SHEET_SIZE];
};

/* The region of START, whose cells become TAKEN.  */
static inline struct region
sheet_region (struct sheet const *sheet, cell_id start, bool *taken)
{
  struct region region = { 1, { start } };
  taken[start] = true;
  for (int head = 0; head < region.count; head++)
    for (int d = 0; d < NEIGHBORS; d++)
      {
        cell_id const number = sheet_beside (sheet, region.cells[head], d);
        for (int e = 0; sheet->heeded[number] && e < NEIGHBORS; e++)
          {
            cell_id const cell = sheet_beside (sheet, number, e);
            if (sheet->found[cell] == FOUND_NOTHING && !taken[cell])
              {
                taken[cell] = true;
                region.cells[region.count++] = cell;
              }
          }
      }
  return region;
}

/* Whether the cells of REGION from NEXT on can be filled.  If SUMS is not
   null, try every way, and set the element for its mines plus MINES.  */
static inline bool
sheet_fill (struct sheet *sheet, struct region const *region, int next,
            int mines, bool *sums)
{
  if (next == region->count)
    {
      if (sums)
        sums[mines] = true;
      return true;
    }
  cell_id const cell = region->cells[next];
  bool filled = false;
  for (int mine = 0; mine <= 1 && (sums || !filled); mine++)
    {
      sheet->found[cell] = mine ? FOUND_MINE : FOUND_SAFE;
      filled |= sheet_allows (sheet, cell)
                && sheet_fill (sheet, region, next + 1, mines + mine, sums);
    }
  sheet->found[cell] = FOUND_NOTHING;
  return filled;
}

/* Whether some layout of all the mines fits SHEET.  */
static inline bool
sheet_fits_total (struct sheet *sheet)
{
  bool taken[SHEET_SIZE] = { false };
  bool possible[SHEET_SIZE] = { true };
  int left = sheet->view->mines;
  for (cell_id cell = 0; cell < sheet->extent; cell++)
    left -= sheet->found[cell] == FOUND_MINE;
  for (cell_id cell = 0; cell < sheet->extent; cell++)
    if (sheet->found[cell] == FOUND_NOTHING && !taken[cell])
      {
        struct region const region = sheet_region (sheet, cell, taken);
        bool sums[SHEET_SIZE] = { false };
        sheet_fill (sheet, &region, 0, 0, sums);
        for (int total = left; total >= 0; total--)
          {
            bool reached = false;
            for (int part = 0; part <= total && part <= region.count; part++)
              reached |= sums[part] && possible[total - part];
            possible[total] = reached;
          }
      }
  return left >= 0 && possible[left];
}

/* Settle CELL if supposing one thing of it leaves no layout.  */
static inline void
sheet_suppose (struct sheet *sheet, cell_id cell, bool with_total)
{
  struct region const region
      = sheet_region (sheet, cell, (bool[SHEET_SIZE]){ false });
  for (int mine = 0; mine <= 1; mine++)
    {
      sheet->found[cell] = mine ? FOUND_MINE : FOUND_SAFE;
      if (!sheet_allows (sheet, cell)
          || !(with_total ? sheet_fits_total (sheet)
                          : sheet_fill (sheet, &region, 1, 0, NULL)))
        {
          sheet->found[cell] = mine ? FOUND_SAFE : FOUND_MINE;
          return;
        }
    }
  sheet->found[cell] = FOUND_NOTHING;
}

/* Find all that SKILL shows, one step after another, with the simpler skills.
   But 1-2-1 and 1-2-2-1 are only seen as the sheet stands, and by themselves.
   SKILL_COUNT tries every layout, so it is slow with a long frontier.  */
static inline void
sheet_apply (struct sheet *sheet, enum skill skill)
{
  if (skill == SKILL_1_2_1 || skill == SKILL_1_2_2_1)
    {
      sheet_apply_sight (sheet, skill == SKILL_1_2_1 ? 3 : 4);
      return;
    }
  for (bool changed = true; changed;)
    {
      changed = false;
      for (cell_id number = 0; number < sheet->extent; number++)
        changed |= sheet->heeded[number] && sheet_step (sheet, number, skill);
    }
  if (skill >= SKILL_CHAIN)
    sheet_apply_chain (sheet);
  for (cell_id cell = 0; skill >= SKILL_CASES && cell < sheet->extent; cell++)
    if (sheet->found[cell] == FOUND_NOTHING)
      sheet_suppose (sheet, cell,
                     skill == SKILL_COUNT && sheet->view->mines != NO_TOTAL);
}

/* What SKILL makes of the hidden CELL of VIEW.  */
static inline enum finding
classify_cell (struct view const *view, enum skill skill, cell_id cell)
{
  struct sheet sheet = sheet_make (view, NULL, 0);
  sheet_apply (&sheet, skill);
  return sheet.found[cell];
}

/* The simplest skill that leads to a safe cell in VIEW, or SKILL_NONE.  It is
   never 1-2-1 or 1-2-2-1, which show nothing that 1-2 does not.  */
static inline enum skill
classify_position (struct view const *view)
{
  struct sheet sheet = sheet_make (view, NULL, 0);
  for (enum skill skill = SKILL_SINGLE; skill < SKILL_NONE; skill++)
    {
      sheet_apply (&sheet, skill);
      for (cell_id cell = 0; cell < sheet.extent; cell++)
        if (view->faces[cell] == FACE_HIDDEN
            && sheet.found[cell] == FOUND_SAFE)
          return skill;
    }
  return SKILL_NONE;
}

/* The name of a proof of the hidden CELL of VIEW by the COUNT NUMBERS, or by
   any if that is null: a skill of sight if one settles it, or else the
   simplest that does, or else SKILL_NONE.  */
static inline enum skill
classify_proof (struct view const *view, cell_id const *numbers, int count,
                cell_id cell)
{
  static enum skill const order[]
      = { SKILL_1_2_1, SKILL_1_2_2_1, SKILL_SINGLE, SKILL_1_1,
          SKILL_1_2,   SKILL_CHAIN,   SKILL_CASES,  SKILL_COUNT };
  for (size_t i = 0; i < sizeof order / sizeof *order; i++)
    {
      struct sheet sheet = sheet_make (view, numbers, count);
      sheet_apply (&sheet, order[i]);
      if (sheet.found[cell] != FOUND_NOTHING)
        return order[i];
    }
  return SKILL_NONE;
}

#endif
